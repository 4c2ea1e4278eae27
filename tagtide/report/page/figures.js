// A figure is a chart that can be taken away: as an image, as CSV, or as a table to read.
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
/** Plotly reads markup in its labels. */
const plainLabel = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");

function download(name, href) {
  html("a", { href, download: name }).click();
}

/** A leading apostrophe keeps a spreadsheet from running a cell. The reader of tag_aliases takes it off. */
function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  const text = /^'*[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function downloadCsv(name, rows) {
  const lines = rows.map((row) => row.map(csvCell).join(",") + "\r\n");
  // Without the byte order mark, Excel does not take the file for UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  download(`${name}.csv`, href);
}

function styled({ xaxis, yaxis, ...layout }) {
  const axis = { fixedrange: true, automargin: true, zeroline: false, gridcolor: colour("rule"), ticklabelstandoff: 6 };
  return {
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: colour("muted") },
    margin: { t: 18, r: 12, b: 10, l: 10 },
    hoverlabel: { bgcolor: "white", bordercolor: colour("rule"), font: { color: colour("ink") } },
    showlegend: false,
    // A chart that takes no drags lets a swipe scroll the page.
    dragmode: false,
    xaxis: { ...axis, showgrid: false, ...xaxis },
    yaxis: { ...axis, rangemode: "tozero", ...yaxis },
    ...structuredClone(layout),
  };
}

const whenPlotlyLoads = new Promise((resolve) => addEventListener("load", resolve));

/** Draws the chart whenever it comes on the page or changes its width, and frees it when it leaves. */
function chart(label, { traces, layout }) {
  const node = html("div", { class: "chart", role: "img", "aria-label": label, style: `height: ${layout.height}px` });
  function draw() {
    if (!node.clientWidth) return Plotly.purge(node);
    return Plotly.newPlot(
      node,
      structuredClone(traces),
      { ...styled(layout), width: node.clientWidth },
      { displayModeBar: false },
    );
  }
  new ResizeObserver(() => whenPlotlyLoads.then(() => setTimeout(draw))).observe(node);
  return node;
}

/** The image carries the words that stand around the chart on the page. */
async function downloadImage(name, title, caption, { traces, layout }) {
  const lines = caption
    .flatMap((text) => text.match(/.{1,125}(?= |$)|.{1,125}/gu))
    .map((line) => plainLabel(line.trim()));
  const top = 64 + 18 * lines.length;
  const words = {
    text: plainLabel(title),
    font: { size: 18, color: colour("ink") },
    subtitle: { text: lines.join("<br>"), font: { size: 13, color: colour("muted") } },
  };
  const framed = {
    ...styled(layout),
    title: { ...words, x: 0.02, y: 1, yanchor: "top", pad: { t: 20 } },
    margin: { t: top, r: 30, b: 40, l: 40 },
    showlegend: traces.filter(({ showlegend }) => showlegend).length > 1,
    legend: { orientation: "h", x: 0, y: -0.12 },
  };
  const size = { width: 1000, height: Math.max(layout.height, 400) + top, scale: 2 };
  await whenPlotlyLoads;
  download(
    `${name}.png`,
    await Plotly.toImage({ data: structuredClone(traces), layout: framed }, { format: "png", ...size }),
  );
}

/** `sheet` has the numbers as columns: a heading, the values, and how to write one for a reader. */
function exportControls({ title, caption = [], sheet }, plot) {
  const name = title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80)
    .toLowerCase();
  const headings = sheet.map((column) => column.heading);
  const rows = (cell) => sheet[0].values.map((_, at) => sheet.map((column) => cell(column.values[at] ?? null, column)));
  const readable = () =>
    table(
      title,
      headings,
      rows((value, { write = String }) => (value === null ? "–" : write(value))),
    );
  const holder = html("div", { class: "numbers" });
  const buttons = [
    expander(holder, readable, "Table"),
    html("button", { onclick: () => downloadCsv(name, [headings, ...rows((value) => value)]) }, "CSV"),
    html("button", { onclick: () => downloadImage(name, title, caption, plot()) }, "Image"),
  ];
  return [html("div", { class: "controls", role: "group", "aria-label": `Take away: ${title}` }, buttons), holder];
}

/** `key` says how to read the chart. */
const figure = ({ label, key, ...contents }, plot) =>
  html(
    "figure",
    {},
    html("figcaption", {}, label),
    chart(label, plot),
    html("div", { class: "key" }, key),
    exportControls(contents, () => plot),
  );
