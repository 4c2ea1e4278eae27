// A series has a value in each period's slot. One with no data has null, which charts draw as a gap.
const periodStarts = data.periods.map(({ period_start }) => period_start);
const periodUses = data.periods.map(({ uses }) => uses);
const periodPosts = data.periods.map(({ posts }) => posts);
const slots = periodStarts.flatMap((_, slot) => (periodUses[slot] ? [slot] : []));

const DAY_MS = 24 * 3600 * 1000;
const monthOf = (slot) => Number(periodStarts[slot].slice(5, 7));
const slotsBetween = (first, last = overview.last_day) =>
  slots.filter((slot) => first <= periodStarts[slot] && periodStarts[slot] <= last);

/** A week is named by its own first and last day in the log. */
function stretchText(chosen) {
  const [first, last] = [periodStarts[chosen[0]], periodStarts[chosen.at(-1)]];
  if (overview.period !== "week") return spanText(first, last);
  const sunday = new Date(Date.parse(last) + 6 * DAY_MS).toISOString().slice(0, 10);
  return spanText([first, overview.first_day].sort()[1], [sunday, overview.last_day].sort()[0]);
}

/** How many periods count as "lately", as in the warehouse's tests. */
const RECENT = Math.max(Math.min(overview.period === "year" ? 3 : 12, Math.floor(slots.length / 2)), 1);

/** The values of [slot, value] entries, and `missing` in the other periods that have data. */
function spread(entries, missing) {
  const bySlot = new Map(entries);
  return periodUses.map((uses, slot) => (uses ? (bySlot.get(slot) ?? missing) : null));
}

const fromFrames = (values) =>
  spread(
    data.frame_slots.map((slot, frame) => [slot, values[frame]]),
    null,
  );
const ratios = (counts, totals, scale = 1) =>
  counts.map((count, slot) => (count === null ? null : (scale * count) / (totals[slot] || 1)));

function shareSeries(name, history, totals, words) {
  const counts = spread(history ?? [], 0);
  return { name, counts, values: ratios(counts, totals), weights: totals, isShare: true, ...words };
}

const tagSeries = (tag) =>
  shareSeries(tag, subjectOf([tag]).history, periodUses, { label: "Share of all tag uses", unit: "use" });
const topicSeries = ({ topic, history }) =>
  shareSeries(topic, history, periodPosts, { label: "Share of posts", unit: "post" });

const pairSeries = (tags) => ({
  name: tags.join(" with "),
  counts: fromFrames(subjectOf(tags).counts),
  unit: "shared resource",
});
const linkSeries = (tags, measure) => ({
  ...pairSeries(tags),
  values: fromFrames(subjectOf(tags).measures[measure]),
  label: `Link (${measure.toUpperCase()})`,
});

const frameUses = periodUses.map((_, slot) => {
  const first = slot - Math.floor((overview.frame_periods - 1) / 2);
  return sum(periodUses.slice(first, first + overview.frame_periods));
});

/** What a pair's burst is a burst of. Its link need not move, when both tags surge alike. */
function togetherSeries(tags) {
  const pair = pairSeries(tags);
  const label = "Resources with both, per 1,000 tag uses";
  return { ...pair, values: ratios(pair.counts, frameUses, 1000), weights: frameUses, label, suffix: " per 1,000" };
}

const seriesOf = (tags, measure = overview.method) =>
  tags.length === 1 ? tagSeries(tags[0]) : linkSeries(tags, measure);
const valueText = (series, value, write = roughly) => (series.isShare ? percent(value, write) : write(value));

/** The average of a series over some slots, or null if it has no value there. */
function levelOf(series, wanted) {
  const used = wanted.filter((slot) => series.values[slot] !== null);
  if (!used.length) return null;
  const weight = (slot) => (series.weights ? series.weights[slot] : 1);
  const value = sum(used.map((slot) => series.values[slot] * weight(slot))) / (sum(used.map(weight)) || 1);
  const figure = valueText(series, value) + (series.suffix ?? "");
  return { value, slots: used, figure, text: `${figure}\u00a0(${stretchText(used)})` };
}
