const main = document.querySelector("main");
// Built once, so that the duplicates that were ticked stay ticked.
const home = html("div", {}, homeView());
const OTHER_SECTION_NAMES = new Map(
  Object.entries({ rising: "trends", falling: "trends", recent: "trends", seasonal: "seasons", burst: "bursts" }),
);

/**
 * The address names a tag (#tag=egg), a pair (#tag=egg&tag=gift&measure=ovl), tags to compare (#compare=egg&compare=gift),
 * a topic (#topic=...) or a section of the home screen (#map).
 */
function screenAt(parts) {
  if (parts.has("topic")) {
    const topic = topics.get(parts.get("topic"));
    return topic ? topicView(topic) : [empty("This page has no topic “", tagName(parts.get("topic")), "”."), home];
  }
  const found = [...parts.getAll("tag"), ...parts.getAll("compare")].filter((text) => text.trim()).map(resolve);
  const tags = [...new Set(found.flatMap(({ tag }) => tag ?? []))];
  const notices = found.map(({ notice }) => notice);
  if (parts.has("compare")) return [notices, compareView(tags)];
  if (!tags.length) return found.length ? [heading("No such tag"), notices] : home;
  if (tags.length === 1) return [notices, tagView(subjectOf(tags))];
  if (!subjectOf(tags))
    return [notices, empty("This page has no link between these tags, so here are their shares."), compareView(tags)];
  const measure = parts.get("measure")?.toLowerCase();
  return [notices, pairView(subjectOf(tags), Object.hasOwn(MEASURES, measure) ? measure : overview.method)];
}

const expanders = () => [...main.querySelectorAll("button[aria-expanded]")];
const isOpen = (button) => button.getAttribute("aria-expanded") === "true";
const stops = () => [...main.querySelectorAll("a, button")];

/** Each entry of the browser's history keeps the reader's place, for Back and for a reload. */
function savePlace(address) {
  history.replaceState(
    { scroll: scrollY, open: expanders().map(isOpen), focus: stops().indexOf(document.activeElement) },
    "",
    address,
  );
}

function restorePlace({ scroll, open, focus }) {
  expanders().forEach((button, at) => isOpen(button) !== Boolean(open[at]) && button.click());
  stops()[focus]?.focus({ preventScroll: true });
  scrollTo(0, scroll);
}

/** Changes what a screen shows, without a new step for Back. */
function amendAddress(address) {
  savePlace(address);
  route();
}

function route(event) {
  const screen = screenAt(new URLSearchParams(location.hash.slice(1)));
  if (screen !== main.firstChild) refill(main, screen);
  document.title = main.contains(home) ? "Tagtide report" : `${main.querySelector("h1").textContent} · Tagtide`;
  menu.setAttribute("aria-expanded", false);
  if (history.state) return restorePlace(history.state);

  const name = location.hash.slice(1);
  const target = sections.find(({ id }) => id === (OTHER_SECTION_NAMES.get(name) ?? name));
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
  // Tab then goes on from the start of what was asked for. On first load it starts at the top, as on any page.
  if (event || target) (target ?? main.querySelector("h1")).focus({ preventScroll: true });
}

const sections = [...home.querySelectorAll("section[id]")].map((each) => fill(each, { tabindex: -1 }, []));
const menu = document.querySelector(".menu");
menu.addEventListener("click", () => menu.setAttribute("aria-expanded", !isOpen(menu)));
menu.before(searchBox("Search for a tag", (tag) => addressOf([tag])));
fill(document.querySelector("nav"), {}, [
  sections.map(({ id, firstChild: title }) => link(`#${id}`, title.textContent)),
  link(compareAddress([]), "Compare"),
]);

// Browsers limit how often a page may write to its history, so a scroll is saved once it rests.
let resting;
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(() => savePlace(), 100);
});
addEventListener("click", ({ isTrusted }) => isTrusted && savePlace());
addEventListener("submit", () => savePlace(), { capture: true });
history.scrollRestoration = "manual";
addEventListener("popstate", route);
route();
