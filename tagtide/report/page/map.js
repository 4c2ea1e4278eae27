const ROW_HEIGHT = 42;

function tagMap() {
  const { nodes, links, columns } = data.map;
  const rows = Math.max(...nodes.map(({ y }) => y)) + 1;
  const lines = links.map((link) => {
    const [from, to] = link.map((at) => nodes[at]);
    return svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  });
  const light = (at) => () => lines.forEach((line, link) => line.classList.toggle("lit", links[link].includes(at)));
  const labels = nodes.map(({ tag, x, y }, at) => {
    const style = `left: ${((x + 0.5) / columns) * 100}%; top: ${(y + 0.5) * ROW_HEIGHT}px`;
    return fill(tagChip(tag), { style, onmouseenter: light(at), onfocus: light(at), onmouseleave: light(null) }, []);
  });
  const drawing = svg("svg", { viewBox: `-0.5 -0.5 ${columns} ${rows}`, preserveAspectRatio: "none" }, lines);
  const map = html("div", { class: "map", style: `height: ${rows * ROW_HEIGHT}px` }, drawing, labels);
  return html("div", { class: "scroller" }, map);
}

function mapSection() {
  const about = "The most used tags, each joined to those it goes with most.";
  const tones = { rising: "Rising", falling: "Fading", seasonal: "Seasonal", burst: "Burst", steady: "None" };
  const legend = chips(
    html("small", {}, "Status, or else strongest finding"),
    Object.entries(tones).map(([tone, text]) => html("span", { class: `chip ${tone}` }, text)),
  );
  const hint = html("small", { class: "scroll-hint" }, "Scroll sideways for the rest.");
  return section(
    { id: "map", title: "Map", about },
    data.map.nodes.length
      ? [data.finding_counts.length > 0 && legend, hint, tagMap()]
      : empty("There is nothing to draw: the most used tags are never given together."),
  );
}
