const main = document.querySelector("main");
// Built once, so that going back finds its lists as they were left.
const home = html("div", {}, homeView());
const detail = html("div", {});
main.replaceChildren(home, detail);

let homeScroll = 0;
history.scrollRestoration = "manual";

/** The address names a tag (#tag=egg), a pair (#tag=egg&tag=gift), a topic (#topic=...) or a section (#map). */
function route() {
  const address = new URLSearchParams(location.hash.slice(1));
  const tags = address.getAll("tag");
  const subject = subjectOf(tags) ?? topics.get(address.get("topic"));
  const wasHome = !home.hidden;
  if (wasHome) homeScroll = scrollY;

  detail.querySelectorAll(".chart").forEach((node) => Plotly.purge(node));
  detail.replaceChildren();
  home.hidden = Boolean(subject);
  document.title = subject ? `${tags.join(" with ") || subject.topic} · Tagtide` : "Tagtide report";
  if (subject) {
    fill(detail, {}, (subject.tag ? tagView : subject.tags ? pairView : topicView)(subject));
    scrollTo(0, 0);
  } else if (!wasHome) {
    home.querySelectorAll(".chart").forEach((node) => Plotly.Plots.resize(node));
    scrollTo(0, homeScroll);
  }
}

const sections = [...home.querySelectorAll("section[id]")];
const jumpTo = (target) => (event) => {
  event.preventDefault();
  if (home.hidden) history.pushState(null, "", "#");
  route();
  target.scrollIntoView();
};
const navLink = (target) => html("a", { href: `#${target.id}`, onclick: jumpTo(target) }, target.firstChild.textContent);
fill(document.querySelector("nav"), {}, sections.map(navLink));
document.querySelector(".brand").addEventListener("click", jumpTo(document.body));

connectSearch(document.querySelector("form"));
addEventListener("hashchange", route);
route();
