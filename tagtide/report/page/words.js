const number = (value) => value.toLocaleString("en");
const roughly = (value) => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const percent = (share) => (share > 0 && share < 1e-5 ? "under 0.001%" : `${roughly(share * 100)}%`);
const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

const monthName = (month, length = "long") =>
  new Date(Date.UTC(2000, month - 1)).toLocaleString("en", { month: length, timeZone: "UTC" });
const quarterName = (month) => `Q${Math.ceil(month / 3)}`;

/** A date, no more precisely than the log's period. */
function dateText(date) {
  const [year, month, day] = date.split("-").map(Number);
  const parts = { year: [], quarter: [quarterName(month)], month: [monthName(month, "short")] }[overview.period];
  return [...(parts ?? [day, monthName(month, "short")]), year].join("\u00a0");
}

const spanText = (first, last) => [...new Set([first, last].map(dateText))].join(" to ");
const periodsText = (count) => (count === 1 ? overview.period : `${count} ${overview.period}s`);

const MEASURES = {
  ovl: "OVL is the share of the resources with either tag that have both.",
  cf: "CF weighs each resource by how many people gave it the tags.",
  ncf: "NCF weighs each resource by the tags' share of all its tagging.",
  rncf: "RNCF weighs each resource by the tags' share of its tagging, and counts busy resources for more.",
};

function statusText({ status, since }) {
  if (status === "steady") return "No sure move lately";
  const name = status === "peaked" ? "Past its peak" : capitalised(status);
  return since ? `${name} since ${dateText(since)}` : name;
}

/** Where a tag or topic is going now. */
function describeOutlook(outlook) {
  const { status, share_before: before, share_now: now } = outlook;
  const levels = status === "new" || before === null ? `${percent(now)} now` : `${percent(before)} to ${percent(now)}`;
  return `${statusText(outlook)}: ${levels}`;
}

function describeForecast({ forecast, forecast_low: low, forecast_high: high }) {
  const range = `80% range ${percent(low)} to ${percent(high)}`;
  return `Forecast for the next ${periodsText(overview.forecast_periods)}: ${percent(forecast)} (${range}).`;
}

function describeShift(shift) {
  const isTag = shift.tags.length === 1;
  const [start, end] = [shift.start_value, shift.end_value].map(isTag ? percent : roughly);
  const measure = isTag ? "Share" : "Link";
  if (data.is_earlier_release) return `${measure} has a fitted line from ${start} to ${end}`;
  const move = `${measure} ${shift.direction === "rising" ? "rose" : "fell"} from ${start} at first to ${end} now`;
  return !isTag && shift.status === "steady" ? `${move}, and levelled off` : move;
}

function describeBurst({ kind, ratio, first_day: first, last_day: last }) {
  const size = ratio ? `${roughly(ratio)} times the usual` : "out of nowhere";
  if (kind === "arrival") return `Surged from ${dateText(first)}, and has stayed`;
  if (kind === "ongoing") return `Surging since ${dateText(first)}, ${size}`;
  return `${capitalised(kind)}, ${spanText(first, last)}: ${size}`;
}

function describeChange({ ratio }) {
  if (ratio === null) return "Newly together";
  if (ratio >= 2) return `Link is lately ${roughly(ratio)} times what it was`;
  return `Link is lately ${ratio > 1 ? "up" : "down"} ${percent(Math.abs(ratio - 1))}`;
}

const DESCRIPTIONS = {
  move: ({ tags }) => describeOutlook(subjectOf(tags)),
  shift: describeShift,
  season: ({ peak_month: month }) => `Peaks each ${(overview.period === "quarter" ? quarterName : monthName)(month)}`,
  burst: describeBurst,
  change: describeChange,
};

/** A pair is explained by one of its own tags, and a tag by its other name. */
const explanation = (tags, tag) =>
  tag ? [tags.includes(tag) ? "; explained by the rise or fall of " : "; explained by a change of name with ", tagName(tag)] : [];

/** A finding in a few plain words. */
const describe = (finding) => [DESCRIPTIONS[finding.finding](finding), explanation(finding.tags, finding.explained_by)];

const evidence = ({ q_value }) => `Unlikely to be chance (${q_value < 1e-4 ? "q < 0.0001" : `q = ${roughly(q_value)}`}).`;
