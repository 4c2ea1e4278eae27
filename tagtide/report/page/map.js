// The map is two columns of tags, grouped by topic. Lines keep to the space between, so none runs through a label.
const MAP = { topics: 12, tagsPerTopic: 5, tagsWithoutTopics: 40, closest: 3 };

/** The topics of the most used tags, each with its most used. Tags that go with everything would hide the rest. */
function mapGroups() {
  const members = new Map();
  for (const { tag, topic } of data.tags) {
    if (topics.has(topic) && !topics.get(topic).is_general) members.set(topic, [...(members.get(topic) ?? []), tag]);
  }
  if (members.size > 1)
    return [...members].slice(0, MAP.topics).map(([topic, tags]) => ({ topic, tags: tags.slice(0, MAP.tagsPerTopic) }));

  // With no topics, a walk along the links keeps related tags together.
  const [left, order] = [new Set(data.tags.slice(0, MAP.tagsWithoutTopics).map(({ tag }) => tag)), []];
  const visit = (tag) => left.delete(tag) && order.push(tag) && closestTo(tag).forEach(visit);
  left.forEach(visit);
  const linked = new Set(mapLinks(order).flat());
  const tags = order.filter((tag) => linked.has(tag));
  const half = Math.ceil(tags.length / 2);
  return [{ tags: tags.slice(0, half) }, { tags: tags.slice(half) }];
}

const topicOf = (tag) => subjectOf([tag]).topic;
const closestTo = (tag) => subjectOf([tag]).related.slice(0, MAP.closest);

function mapLinks(tags) {
  const pairs = tags.flatMap((tag) =>
    closestTo(tag)
      .filter((other) => tags.includes(other))
      .map((other) => [tag, other]),
  );
  return [...new Map(pairs.map((pair) => [keyOf(pair), pair])).values()];
}

/** Across the middle, from x = 0 to 1. A line that returns to its own side swings out further the longer it is. */
function linkPath(from, to, height) {
  const reach = from.x === to.x ? 0.06 + 0.7 * Math.sqrt(Math.abs(from.y - to.y) / height) : 0.5;
  const inward = ({ x }) => Math.abs(x - reach);
  return `M${from.x},${from.y} C${inward(from)},${from.y} ${inward(to)},${to.y} ${to.x},${to.y}`;
}

function mapSection() {
  const groups = mapGroups();
  const tags = groups.flatMap((group) => group.tags);
  const links = mapLinks(tags);
  if (!links.length) return null;

  const lines = links.map(([one, other]) => svg("path", { class: topicOf(one) === topicOf(other) ? "within" : "" }));
  const light = (tag) => () => lines.forEach((line, at) => line.classList.toggle("lit", links[at].includes(tag)));
  const lighting = (tag) => ({
    onmouseenter: light(tag),
    onfocus: light(tag),
    onmouseleave: light(null),
    onblur: light(null),
  });
  const labels = new Map(tags.map((tag) => [tag, fill(tagChip(tag), lighting(tag), [])]));
  const drawGroup = ({ topic, tags: own }) =>
    html(
      "div",
      { class: "group" },
      topic && html("a", { class: "topic", href: topicAddress(topic) }, tagName(topic)),
      own.map((tag) => labels.get(tag)),
    );
  const side = (parity) => html("div", { class: "side" }, groups.filter((_, at) => at % 2 === parity).map(drawGroup));
  const drawing = svg("svg", { preserveAspectRatio: "none", "aria-hidden": true }, lines);
  const map = html("div", { class: "map" }, side(0), html("div", { class: "middle" }, drawing), side(1));

  function placeOf(label) {
    const [box, middle] = [label, drawing].map((node) => node.getBoundingClientRect());
    return { x: Number(box.left > middle.left), y: box.top + box.height / 2 - middle.top };
  }
  const paths = () => links.map((pair) => linkPath(...pair.map((tag) => placeOf(labels.get(tag))), map.clientHeight));
  new ResizeObserver(() => {
    if (!map.clientHeight) return;
    drawing.setAttribute("viewBox", `0 0 1 ${map.clientHeight}`);
    paths().forEach((path, at) => lines[at].setAttribute("d", path));
  }).observe(map);

  function asImage() {
    const annotation = (label) => {
      const { x, y } = placeOf(label);
      const look = {
        font: { color: getComputedStyle(label).color, weight: getComputedStyle(label).fontWeight },
        showarrow: false,
      };
      return { x, y, text: plainLabel(label.textContent), xanchor: x ? "left" : "right", ...look };
    };
    const layout = {
      height: map.clientHeight,
      shapes: paths().map((path, at) => ({
        type: "path",
        path,
        line: { color: getComputedStyle(lines[at]).stroke, width: 1 },
      })),
      annotations: [...map.querySelectorAll("a")].map(annotation),
      xaxis: { visible: false, range: [-1.6, 2.6] },
      yaxis: { visible: false, range: [map.clientHeight, 0] },
    };
    return { traces: [], layout };
  }

  const about = `The most used tags${groups[0].topic ? " of the largest topics" : ""}. A line joins a tag to one of the three that it goes with most.`;
  const tones = {
    rising: "Rising, or has risen",
    falling: "Fading, or has fallen",
    seasonal: "Seasonal",
    steady: "No sure move",
  };
  const shown = Object.entries(tones).filter(([tone]) => tags.some((tag) => toneOfTag(tag) === tone));
  const sheet = ["Tag", "Goes with"].flatMap((name, end) => [
    { heading: name, values: links.map((pair) => pair[end]) },
    { heading: `${name}: topic`, values: links.map((pair) => topicOf(pair[end])) },
  ]);
  const caption = [about, "Green has risen, red has fallen, and purple is seasonal."];
  return section(
    { id: "map", title: "Map", about },
    data.finding_counts.length > 0 && chips(shown.map(([tone, text]) => html("span", { class: `chip ${tone}` }, text))),
    html("figure", {}, map, exportControls({ title: "Map of tags", caption, sheet }, asImage)),
  );
}
