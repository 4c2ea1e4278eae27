const inEnglish = (options) => new Intl.NumberFormat("en", options).format;
const number = inEnglish();
const roughly = inEnglish({ maximumSignificantDigits: 2 });
const closely = inEnglish({ maximumSignificantDigits: 3 });
const percent = (share, write = roughly) => `${write(share * 100)}%`;
const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
/** Parts, which may be elements, as "a, b and c". */
const listed = (parts) => parts.map((part, at) => [at > 0 && (at < parts.length - 1 ? ", " : " and "), part]);

const MONTHS = "January February March April May June July August September October November December".split(" ");
const shortMonth = (month) => MONTHS[month - 1].slice(0, 3);
const quarterName = (month) => `Q${Math.ceil(month / 3)}`;
const SEASON = overview.period === "quarter" ? "quarter" : "month";

/** A date, no more precisely than the log's period. */
function dateText(date) {
  const [year, month, day] = date.split("-").map(Number);
  const parts = { year: [], quarter: [quarterName(month)], month: [shortMonth(month)] }[overview.period];
  return [...(parts ?? [day, shortMonth(month)]), year].join("\u00a0");
}

/** From one date to another, naming a year or month that they share only once. */
function spanText(first, last, between = "–") {
  const [from, to] = [first, last].map(dateText);
  if (from === to) return to;
  const parts = from.split("\u00a0");
  const shared = [4, 7].filter((length) => first.slice(0, length) === last.slice(0, length)).length;
  return parts.slice(0, parts.length - shared).join("\u00a0") + between + to;
}

/** "in May 2020", "on 4 May 2020" or "in the week of 4 May 2020"; or the same after another word. */
const whenText = (date, word = overview.period === "day" ? "on" : "in") =>
  `${word} ${overview.period === "week" ? "the week of " : ""}${dateText(date)}`;
const periodsText = (count) => (count === 1 ? overview.period : `${count} ${overview.period}s`);

const MEASURES = {
  ovl: "Overlap: of the resources with either tag, the part with both.",
  cf: "By people: a resource counts for more if more people gave it the tags.",
  ncf: "By focus: a resource counts for more if it has few other tags.",
  rncf: "By focus, and a much tagged resource counts for more.",
};
