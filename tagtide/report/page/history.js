const extentOfSlots = (chosen) => extent(chosen.map((slot) => periodStarts[slot]));
const band = (tone, place) => ({
  type: "rect",
  fillcolor: colour(tone),
  opacity: 0.15,
  line: { width: 0 },
  layer: "below",
  ...place,
});
const rule = (y, dash, place) => ({
  type: "line",
  y0: y,
  y1: y,
  line: { color: colour("ink"), width: 2, dash },
  ...place,
});

const levelLabel = (series, level) => ({
  x: shifted(periodStarts[level.slots[0]], (level.slots.at(-1) - level.slots[0]) / 2),
  y: level.value,
  text: `<b>${valueText(series, level.value)}</b>`,
  yanchor: "bottom",
  yshift: 2,
  showarrow: false,
  font: { color: colour("ink") },
  bgcolor: "rgba(255, 255, 255, 0.6)",
});

// A layer adds to a history: `shapes`, `annotations` and `traces` to its chart, `sheet` to its numbers, and its `key`.
const levelLayer = (series, levels) => ({
  shapes: levels.map((level) => rule(level.value, "solid", extentOfSlots(level.slots))),
  annotations: levels.map((level) => levelLabel(series, level)),
  key: "A black bar is an average over its stretch of time.",
});

const shadingLayer = ({ shaded, tone }) => ({
  shapes: runsOf(shaded).map((run) => band(tone, { ...extentOfSlots(run), yref: "paper", y0: 0, y1: 1 })),
  key: `Shading marks ${tone === "burst" ? "a burst" : "the season"}.`,
});

function forecastLayer(series, { forecast, forecast_low: low, forecast_high: high }) {
  const ahead = extent(data.forecast_starts);
  const column = (heading, value) =>
    valueColumn(series, heading, [...periodStarts.map(() => null), ...data.forecast_starts.map(() => value)]);
  return {
    shapes: [band("ink", { ...ahead, y0: low, y1: high }), rule(forecast, "dot", ahead)],
    sheet: [column("Forecast", forecast), column("Forecast, low", low), column("Forecast, high", high)],
    key: "The grey box is the forecast's range.",
  };
}

const fittedLayer = (series, y) => ({
  traces: [
    { x: periodStarts, y, mode: "lines", line: { color: colour("muted"), width: 1.5, dash: "dot" }, hoverinfo: "skip" },
  ],
  sheet: [valueColumn(series, "Fitted line", y)],
  key: "The dotted line is the shape of the trend.",
});

/** One series under its claims. The levels of the first are ruled on it, and bursts and seasons are shaded. */
function historyFigure(series, claims, { tone = claims[0]?.tone ?? "steady", outlook, fitted, explanation }) {
  const layers = [
    claims[0]?.levels.length > 0 && levelLayer(series, claims[0].levels),
    ...claims.filter(({ shaded }) => shaded).map(shadingLayer),
    hasForecast(outlook) && forecastLayer(series, outlook),
    fitted && fittedLayer(series, fitted),
    explanation && { key: explanation },
  ].filter(Boolean);
  const all = (part) => layers.flatMap((layer) => layer[part] ?? []);
  const dates = hasForecast(outlook) ? [...periodStarts, ...data.forecast_starts] : periodStarts;
  const key = [...new Set(all("key"))].join(" ");
  const sentences = claims.slice(0, 3).map(({ text }) => `${plainText(text)}.`);
  const caption = [...sentences, hasForecast(outlook) && forecastText(outlook), key].filter(Boolean);
  const sheet = [periodColumn(dates), ...seriesColumns(series), ...all("sheet")];
  const traces = [{ ...lineTrace(series, { color: colour(tone) }), name: "" }, ...all("traces")];
  const axes = { xaxis: timeAxis(dates), yaxis: { tickformat: axisFormat(series) } };
  const layout = { height: 320, ...HOVER, ...axes, shapes: all("shapes"), annotations: all("annotations") };
  return figure(
    { label: series.label, title: `${series.name}: ${series.label}`, caption, key, sheet },
    { traces, layout },
  );
}
