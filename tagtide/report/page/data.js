const data = JSON.parse(document.getElementById("data").textContent);
const { overview } = data;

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

const STATUS_TONES = { new: "rising", rising: "rising", peaked: "falling", fading: "falling", gone: "falling" };

/** The colour of a tag's status, or else of its trend over the whole log, or else of its season. */
function toneOfTag(tag) {
  const found = (kind) => findingsOf([tag]).find(({ finding }) => finding === kind);
  return (
    STATUS_TONES[subjectOf([tag])?.status] ?? found("shift")?.direction ?? (found("season") ? "seasonal" : "steady")
  );
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
