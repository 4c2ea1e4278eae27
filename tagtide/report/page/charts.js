// Plotly reads markup in its labels, so no tag is ever handed to it.
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function chart(label, traces, { height = 280, xaxis, yaxis, ...layout }) {
  const node = html("div", { class: "chart", role: "img", "aria-label": label, style: `height: ${height}px` });
  const axis = { fixedrange: true, automargin: true, zeroline: false, gridcolor: colour("rule"), ticklabelstandoff: 6 };
  const style = {
    height,
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: colour("muted") },
    margin: { t: 10, r: 12, b: 10, l: 10 },
    hoverlabel: { bgcolor: "white", bordercolor: colour("rule"), font: { color: colour("ink") } },
    legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom" },
    xaxis: { ...axis, showgrid: false, ...xaxis },
    yaxis: { ...axis, rangemode: "tozero", ...yaxis },
  };
  // By then the node is on the page, and has a width.
  queueMicrotask(() => Plotly.newPlot(node, traces, { ...style, ...layout }, { displayModeBar: false, responsive: true }));
  return node;
}

const QUARTER_MS = 92 * 24 * 3600 * 1000;

/** A short log gets a margin on each side, or its axis would count days. */
function monthAxis(x) {
  const range = [Date.parse(x[0]) - QUARTER_MS, Date.parse(x.at(-1)) + QUARTER_MS];
  return { type: "date", hoverformat: "%b %Y", tickangle: 0, ...(x.length < 6 && { range }) };
}

function activityChart() {
  const bars = {
    type: "bar",
    x: months,
    y: data.months.map(({ uses }) => uses),
    marker: { color: colour("steady"), opacity: 0.75 },
    hovertemplate: "%{x}: %{y:,} tag uses<extra></extra>",
    width: QUARTER_MS / 4,
  };
  return chart("Tag uses by month", [bars], { height: 150, xaxis: monthAxis(months), yaxis: { nticks: 4 } });
}

function historyChart({ x, y, fitted }, { label, tone, format, counts, unit }) {
  const line = {
    name: label,
    x,
    y,
    mode: x.length < 24 ? "lines+markers" : "lines",
    line: { color: colour(tone), width: 2 },
    fill: "tozeroy",
    fillcolor: `${colour(tone)}1a`,
    text: counts.map((count) => counted(count, unit)),
    hovertemplate: `%{y:${format}} (%{text})<extra></extra>`,
  };
  const fit = {
    name: fitted ? "Fitted line" : "Average",
    x,
    y: fitted ?? Array(y.length).fill(sum(y) / y.length),
    mode: "lines",
    line: { color: colour("ink"), width: 1.5, dash: "dot" },
    hoverinfo: "skip",
  };
  return chart(label, x.length > 1 ? [line, fit] : [line], {
    height: 320,
    hovermode: "x unified",
    showlegend: true,
    xaxis: monthAxis(x),
    yaxis: { tickformat: format },
  });
}

function heatMap(tags) {
  const { x, y } = seriesOf(tags);
  const years = [...new Set(x.map((month) => month.slice(0, 4)))];
  const z = years.map(() => Array(12).fill(null));
  x.forEach((month, at) => (z[years.indexOf(month.slice(0, 4))][month.slice(5, 7) - 1] = y[at]));
  const format = tags.length === 1 ? ".2~p" : ".2~r";
  const names = Array.from({ length: 12 }, (_, at) => monthName(at + 1, "short"));
  const initials = innerWidth < 560 && { tickvals: names, ticktext: names.map((name) => name[0]) };
  const cells = {
    type: "heatmap",
    x: names,
    y: years,
    z,
    zmin: 0,
    zmax: Math.max(...y) || 1,
    xgap: 3,
    ygap: 3,
    colorscale: [[0, "#f3f0fa"], [1, colour("seasonal")]],
    colorbar: { thickness: 8, outlinewidth: 0, tickformat: format, nticks: 4 },
    hoverongaps: false,
    hovertemplate: `%{x} %{y}: %{z:${format}}<extra></extra>`,
  };
  const map = chart("Each month of each year", [cells], {
    height: 60 + 28 * years.length,
    xaxis: { ticks: "", tickangle: 0, ...initials },
    yaxis: { ticks: "", type: "category", autorange: "reversed", showgrid: false },
  });
  const span = `the ${counted(overview.frame_months, "month")} around it`;
  return html("div", {}, map, note(`Each cell is ${tags.length === 1 ? "the tag's share" : `the pair's link in ${span}`}.`));
}

/** Plain SVG, as a page holds hundreds. */
function sparkline(values) {
  const top = Math.max(...values) || 1;
  const points = values.map((value, at) => `${at},${(1 - value / top).toFixed(3)}`).join(" ");
  const end = values.length - 1;
  return svg(
    "svg",
    { class: "sparkline", viewBox: `0 0 ${end || 1} 1`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { points: `0,1 ${points} ${end},1` }),
    svg("polyline", { points }),
  );
}
