const data = JSON.parse(document.getElementById("data").textContent);
const { overview } = data;
const months = data.months.map(({ month }) => month);

// A subject is one tag or a pair. Maps, not objects, since a tag may be called "constructor".
const keyOf = (tags) => JSON.stringify([...tags].sort());
const subjects = new Map([
  ...data.tags.map((tag) => [keyOf([tag.tag]), tag]),
  ...data.pairs.map((pair) => [keyOf(pair.tags), pair]),
]);
const subjectOf = (tags) => subjects.get(keyOf(tags));

const findingsBySubject = new Map();
for (const finding of data.findings) {
  findingsBySubject.set(keyOf(finding.tags), [...findingsOf(finding.tags), finding]);
}

function findingsOf(tags) {
  return findingsBySubject.get(keyOf(tags)) ?? [];
}

/** A tag's share by month, or a pair's correlation by frame. */
function seriesOf(tags, method = overview.method) {
  const subject = subjectOf(tags);
  if (tags.length === 2) return { x: data.frames, y: subject.measures[method], fitted: subject.fitted?.[method] };
  const shares = subject.monthly_uses.map((uses, at) => uses / (data.months[at].uses || 1));
  return { x: months, y: shares, fitted: subject.fitted };
}

const toneOf = (finding) => finding.direction ?? finding.kind;

/** The colour of a subject's strongest finding. */
const toneOfSubject = (tags) => findingsOf(tags).map(toneOf)[0] ?? "steady";

const sum = (values) => values.reduce((total, value) => total + value, 0);
