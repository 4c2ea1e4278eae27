// Plotly's names for a period, and how long one is on a time axis.
const PERIOD = {
  day: { format: "%-d %b %Y", days: 1 },
  week: { format: "Week of %-d %b %Y", days: 7 },
  month: { format: "%b %Y", days: 30.5 },
  quarter: { format: "Q%q %Y", days: 91.5 },
  year: { format: "%Y", days: 366 },
}[overview.period];
const PERIOD_MS = PERIOD.days * DAY_MS;
const HOVER = { hovermode: "x unified", hoverdistance: -1 };
const FEW_PERIODS = 24;
const LINE_COLOURS = ["#1f6fb5", "#e07b00", "#8a4fc2", "#0f9aa8", "#d1428c", "#6b7f00", "#17242e", "#9c6644"];

const isNarrow = () => innerWidth < 560;
const shifted = (date, periods) => new Date(Date.parse(date) + periods * PERIOD_MS).toISOString().slice(0, -1);
/** A point stands in the middle of its period's stretch of the axis. */
const extent = (dates) => ({ x0: shifted(dates[0], -0.5), x1: shifted(dates.at(-1), 0.5) });
const periodColumn = (values) => ({
  heading: overview.period === "week" ? "Week of" : capitalised(overview.period),
  values,
  write: dateText,
});

/** Left to itself, a short axis would put ticks between its periods. */
function timeAxis(dates = periodStarts) {
  const step = Math.ceil(dates.length / (isNarrow() ? 3 : 7));
  const tickvals = dates.filter((_, slot) => slot % step === 0);
  const ticks =
    dates.length < FEW_PERIODS
      ? { tickvals, ticktext: tickvals.map(dateText) }
      : overview.period === "quarter" && { tickformat: PERIOD.format };
  return { type: "date", range: Object.values(extent(dates)), hoverformat: PERIOD.format, tickangle: 0, ...ticks };
}

function activityFigure() {
  const label = `Tag uses by ${overview.period}`;
  const bars = {
    type: "bar",
    x: periodStarts,
    y: periodUses,
    text: periodStarts.map(dateText),
    textposition: "none",
    marker: { color: colour("steady"), opacity: 0.75 },
    hovertemplate: "%{text}: %{y:,} tag uses<extra></extra>",
    width: 0.75 * PERIOD_MS,
  };
  const sheet = [periodColumn(periodStarts), { heading: "Tag uses", values: periodUses, write: number }];
  return figure(
    { label, title: label, sheet },
    { traces: [bars], layout: { height: 150, xaxis: timeAxis(), yaxis: { nticks: 4 } } },
  );
}

const axisFormat = ({ isShare }) => (isShare ? ".3~p" : ".3~r");

function lineTrace(series, line) {
  const { name, values, counts, unit } = series;
  const isAlone = (slot) => (values[slot - 1] ?? values[slot + 1] ?? null) === null;
  return {
    name: plainLabel(name),
    showlegend: true,
    x: periodStarts,
    y: values,
    mode: "lines+markers",
    line: { width: 2, ...line },
    marker: {
      size: values.map((_, slot) => (values.length < FEW_PERIODS || isAlone(slot) ? 6 : 0)),
      opacity: 1,
      line: { width: 0 },
    },
    cliponaxis: false,
    text: counts.map((count) => counted(count ?? 0, unit)),
    hovertemplate: `%{y:${axisFormat(series)}} (%{text})`,
  };
}

const valueColumn = (series, heading, values) => ({
  heading,
  values,
  write: (value) => valueText(series, value, closely),
});
const seriesColumns = (series, prefix = "") => [
  valueColumn(series, prefix + series.label, series.values),
  { heading: prefix + capitalised(`${series.unit}s`), values: series.counts, write: number },
];

/** Slots as runs of neighbours. */
function runsOf(chosen) {
  const runs = [];
  chosen.forEach((slot, at) => (chosen[at - 1] === slot - 1 ? runs.at(-1).push(slot) : runs.push([slot])));
  return runs;
}

/** Several series on one scale. `addressOfName` says where the key's links lead. */
function linesFigure(title, all, addressOfName) {
  const lineOf = (at) => ({
    color: LINE_COLOURS[at % LINE_COLOURS.length],
    dash: at < LINE_COLOURS.length ? "solid" : "dot",
  });
  const entry = ({ name }, at) =>
    html(
      "a",
      { class: `line-key ${lineOf(at).dash}`, style: `--tone: ${lineOf(at).color}`, href: addressOfName(name) },
      tagName(name),
    );
  const sheet = [periodColumn(periodStarts), ...all.flatMap((series) => seriesColumns(series, `${series.name}: `))];
  return figure(
    { label: all[0].label, title, caption: [all[0].label], key: all.map(entry), sheet },
    {
      traces: all.map((series, at) => lineTrace(series, lineOf(at))),
      layout: { height: 340, ...HOVER, xaxis: timeAxis(), yaxis: { tickformat: axisFormat(all[0]) } },
    },
  );
}

const showsSeasons = overview.period !== "year" && slots.length * PERIOD.days > 365 + PERIOD.days;

function seasonFigure(series) {
  const seasonOf = SEASON === "quarter" ? quarterName : shortMonth;
  const yearOf = (slot) => periodStarts[slot].slice(0, 4);
  const names = [...new Set(MONTHS.map((_, at) => seasonOf(at + 1)))];
  const years = [...new Set(periodStarts.map((_, slot) => yearOf(slot)))];
  const z = years.map((year) => {
    const inYear = slots.filter((slot) => yearOf(slot) === year);
    return names.map(
      (name) =>
        levelOf(
          series,
          inYear.filter((slot) => seasonOf(monthOf(slot)) === name),
        )?.value ?? null,
    );
  });
  const initials = isNarrow() && SEASON === "month" && { tickvals: names, ticktext: names.map((name) => name[0]) };
  const cells = {
    type: "heatmap",
    x: names,
    y: years,
    z,
    zmin: 0,
    zmax: Math.max(...z.flat()) || 1,
    xgap: 3,
    ygap: 3,
    colorscale: [
      [0, "#f3f0fa"],
      [1, colour("seasonal")],
    ],
    colorbar: { thickness: 8, outlinewidth: 0, tickformat: axisFormat(series), nticks: 4 },
    hoverongaps: false,
    hovertemplate: `%{x} %{y}: %{z:${axisFormat(series)}}<extra></extra>`,
  };
  const label = `${series.label}, in each ${SEASON} of each year`;
  const sheet = [
    { heading: "Year", values: years },
    ...names.map((name, at) =>
      valueColumn(
        series,
        name,
        z.map((row) => row[at]),
      ),
    ),
  ];
  const layout = {
    height: 70 + 28 * years.length,
    xaxis: { ticks: "", tickangle: 0, ...initials },
    yaxis: { ticks: "", type: "category", autorange: "reversed", showgrid: false },
  };
  return figure(
    { label, title: `${series.name}: ${label}`, key: "A season shows as a dark column.", sheet },
    { traces: [cells], layout },
  );
}

/** Plain SVG, as a page holds hundreds. A series `behind` is drawn in grey, to the same scale. */
function sparkline({ series, levels = [], behind }) {
  if (slots.length < 3) return null;
  const top = Math.max(...series.values, ...(behind?.values ?? [])) || 1;
  const height = (value) => (1 - value / top).toFixed(3);
  const draw = ({ values }) =>
    runsOf(slots.filter((slot) => values[slot] !== null)).map((run) => {
      const points = run.map((slot) => [slot, height(values[slot])]);
      return [
        svg("polygon", { points: [run[0], 1, points, run.at(-1), 1] }),
        // The first point is there twice, so that a run of one shows as a dot.
        svg("polyline", { class: run.length === 1 ? "alone" : "", points: [points[0], points] }),
      ];
    });
  const bar = ({ value, slots: used }) =>
    svg("line", { x1: used[0] - 0.5, x2: used.at(-1) + 0.5, y1: height(value), y2: height(value) });
  return svg(
    "svg",
    {
      class: "sparkline",
      viewBox: `-0.5 0 ${periodStarts.length} 1`,
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    behind && svg("g", { class: "behind" }, draw(behind)),
    draw(series),
    levels.map(bar),
  );
}
