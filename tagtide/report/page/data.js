const data = JSON.parse(document.getElementById("data").textContent);
const { overview } = data;
const periodStarts = data.periods.map(({ period_start }) => period_start);

// Maps, not objects, since a tag may be called "constructor".
const keyOf = (tags) => JSON.stringify([...tags].sort());
const subjects = new Map([
  ...data.tags.map((tag) => [keyOf([tag.tag]), tag]),
  ...data.pairs.map((pair) => [keyOf(pair.tags), pair]),
]);
/** One tag or a pair. */
const subjectOf = (tags) => subjects.get(keyOf(tags));
const topics = new Map(data.topics.map((topic) => [topic.topic, topic]));

const findingsBySubject = new Map();
for (const finding of data.findings) {
  findingsBySubject.set(keyOf(finding.tags), [...findingsOf(finding.tags), finding]);
}

function findingsOf(tags) {
  return findingsBySubject.get(keyOf(tags)) ?? [];
}

// A series has a value for each period. One with no data has null, which charts draw as a gap.
const withGaps = (values) => data.periods.map(({ uses }, slot) => (uses ? (values[slot] ?? null) : null));

function fromFrames(values) {
  const bySlot = [];
  data.frame_slots.forEach((slot, frame) => (bySlot[slot] = values[frame]));
  return withGaps(bySlot);
}

/** A tag's share, or a pair's correlation. */
function seriesOf(tags, method = overview.method) {
  const subject = subjectOf(tags);
  if (tags.length === 2) return fromFrames(subject.measures[method]);
  return withGaps(subject.counts.map((uses, slot) => uses / data.periods[slot].uses));
}

const STATUS_TONES = { new: "rising", rising: "rising", peaked: "falling", fading: "falling", gone: "falling" };
const toneOfStatus = ({ status }) => STATUS_TONES[status] ?? "steady";
const toneOf = ({ direction, finding }) => direction ?? (finding === "season" ? "seasonal" : "burst");

/** The colour of a tag's status, or else of the subject's strongest finding. */
function toneOfSubject(tags) {
  const finding = findingsOf(tags).find(({ list }) => list);
  return STATUS_TONES[subjectOf(tags)?.status] ?? (finding ? toneOf(finding) : "steady");
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
