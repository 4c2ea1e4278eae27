const number = (value) => value.toLocaleString("en");
const roughly = (value) => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const percent = (share) => (share > 0 && share < 1e-5 ? "under 0.001%" : `${roughly(share * 100)}%`);
const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;

const dateText = (date, parts) => new Date(date).toLocaleString("en", { ...parts, timeZone: "UTC" });
const monthText = (date) => dateText(date, { month: "short", year: "numeric" }).replace(" ", "\u00a0");
const monthName = (month, length = "long") => dateText(Date.UTC(2000, month - 1), { month: length });
const period = (first, last) => (first === last ? monthText(first) : `${monthText(first)} to ${monthText(last)}`);

const MEASURES = {
  ovl: "OVL is the share of the resources with either tag that have both.",
  cf: "CF weighs each resource by how many people gave it the tags.",
  ncf: "NCF weighs each resource by the tags' share of all its tagging.",
  rncf: "RNCF weighs each resource by the tags' share of its tagging, and counts busy resources for more.",
};

/** A finding in a few plain words. */
function describe(finding) {
  const { kind, ratio, tags } = finding;
  if (kind === "seasonal") return `Peaks each ${monthName(finding.peak_month)}`;
  if (kind === "burst") {
    const size = ratio ? `${roughly(ratio)} times the usual` : "out of nowhere";
    const { first_month: first, last_month: last } = finding;
    return `Burst ${first === last ? "in" : "from"} ${period(first, last)}, ${size}`;
  }
  if (kind === "recent") {
    if (ratio === null) return "New in the last 12 months";
    if (ratio >= 2) return `${roughly(ratio)} times the year before`;
    return `${ratio > 1 ? "Up" : "Down"} ${percent(Math.abs(ratio - 1))} on the year before`;
  }
  const ends = [finding.start_value, finding.end_value];
  const move = `trended ${kind === "rising" ? "up" : "down"} from`;
  const text =
    tags.length === 1
      ? `Share ${move} ${ends.map(percent).join(" to ")}`
      : `Link ${move} ${ends.map(roughly).join(" to ")}`;
  return finding.trend_type === "stabilizing" ? `${text}, levelling off` : text;
}

function evidence({ q_value, r_squared }) {
  const rate = q_value < 1e-4 ? "q < 0.0001" : `q = ${roughly(q_value)}`;
  const fit = r_squared === null ? "" : ` The fitted line explains ${percent(r_squared)} of the variation.`;
  return `Unlikely to be chance (${rate}).${fit}`;
}
