// A claim is a sentence, with its series and the levels that it quotes. Its figures and its verb are worked out from
// that series, so they cannot disagree with the chart. `isShown` says whether the series bears the finding out.

const VERBS = { rising: "rose", falling: "fell" };

function wayOf(before, after) {
  if (!before || !after || before.figure === after.figure) return "steady";
  return after.value > before.value ? "rising" : "falling";
}

/** What `subject` did between two stretches of time. */
function moveClaim(subject, series, direction, ...stretches) {
  const [before, after] = stretches.map((stretch) => levelOf(series, stretch));
  const levels = [before, after].filter(Boolean);
  const tone = wayOf(before, after);
  const move = VERBS[tone]
    ? `${VERBS[tone]} from ${before.text} to ${after.text}`
    : `was ${levels.map(({ text }) => text).join(" and ")}`;
  return { series, levels, tone, move, text: [subject, " ", move], isShown: tone === direction };
}

const STATUSES = { new: "New", rising: "Rising", peaked: "Past its peak", fading: "Fading", gone: "Gone" };

/** Where a tag or topic is going now. `move` is the sentence without its status. */
function outlookClaim({ status, since, before_from, before_to, now_from }, series) {
  const now = levelOf(series, now_from ? slotsBetween(now_from) : slots.slice(-RECENT));
  const before = before_from && status !== "new" && levelOf(series, slotsBetween(before_from, before_to));
  if (!now) return { series, levels: [], tone: "steady", text: "The build left no period to chart" };
  const move = before ? `from ${before.text} to ${now.text}` : now.text;
  const name =
    STATUSES[status] ?? (status ? "Steady lately" : data.is_earlier_release ? "Lately" : "Not in recent use");
  const text = `${name}${STATUSES[status] && since ? ` since ${dateText(since)}` : ""}: ${move}`;
  return {
    series,
    levels: [before, now].filter(Boolean),
    tone: STATUS_TONES[status] ?? "steady",
    text,
    move,
    isShown: true,
  };
}

const tagClaim = (tag) => outlookClaim(subjectOf([tag]), tagSeries(tag));
const topicClaim = (topic) => outlookClaim(topic, topicSeries(topic));

function shiftClaim({ direction, status, start_to, end_from }, series) {
  const charted = slots.filter((slot) => series.values[slot] !== null);
  const start = start_to ? slotsBetween("", start_to) : charted.slice(0, RECENT);
  const end = end_from ? slotsBetween(end_from) : charted.slice(-RECENT);
  const claim = moveClaim(series.isShare ? "Overall, its share" : "The link", series, direction, start, end);
  return { ...claim, text: [claim.text, claim.isShown && status === "steady" && ", and has levelled off"] };
}

const changeClaim = ({ direction }, series) =>
  moveClaim("Lately, the link", series, direction, slots.slice(-2 * RECENT, -RECENT), slots.slice(-RECENT));

function seasonClaim({ peak_month: month }, series) {
  const seasonOf = SEASON === "quarter" ? quarterName : (each) => MONTHS[each - 1];
  const isPeak = (slot) => seasonOf(monthOf(slot)) === seasonOf(month);
  const [peak, rest] = [true, false].map((side) =>
    levelOf(
      series,
      slots.filter((slot) => isPeak(slot) === side),
    ),
  );
  const isShown = wayOf(rest, peak) === "rising";
  const figures = peak && rest && `: ${peak.figure}, against ${rest.figure} in other ${SEASON}s`;
  const text = [isShown ? "Peaks each " : "No higher in ", seasonOf(month), figures];
  return { series, levels: [], shaded: peak?.slots, tone: isShown ? "seasonal" : "steady", text, isShown };
}

const BURSTS = { burst: "Burst", wave: "Long burst", ongoing: "Burst, not yet over", arrival: "Surged and stayed" };

function burstClaim({ tags, kind, first_day, last_day }) {
  const series = tags.length === 1 ? tagSeries(tags[0]) : togetherSeries(tags);
  // A pair's points overlap, so those just before a burst have some of it.
  const overlap = tags.length === 1 ? 0 : Math.floor(overview.frame_periods / 2);
  const shaded = slotsBetween(first_day, last_day);
  const during = levelOf(series, shaded);
  const before = levelOf(series, slots.filter((slot) => slot < shaded[0] - overlap).slice(-RECENT));
  const isShown = Boolean(during) && (!before || wayOf(before, during) === "rising");
  const text = isShown
    ? `${BURSTS[kind]}: ${during.text}${before ? `, up from ${before.text}` : ""}`
    : `The tests found a burst in ${spanText(first_day, last_day)}, which this chart does not show`;
  return { series, levels: isShown ? [before, during].filter(Boolean) : [], shaded, tone: "burst", text, isShown };
}

const CLAIMS = {
  move: ({ tags }) => tagClaim(tags[0]),
  shift: shiftClaim,
  change: changeClaim,
  season: seasonClaim,
  burst: burstClaim,
};

/** A pair is explained by one of its own tags, and a tag by its other name. */
function claimOf(finding, measure) {
  const { tags, explained_by: other } = finding;
  const claim = CLAIMS[finding.finding](finding, seriesOf(tags, measure));
  const cause = tags.includes(other) ? ". An echo of the rise or fall of " : ". A change of name with ";
  return { ...claim, text: [claim.text, other && [cause, tagName(other)]] };
}

/** All that can be said of a tag. One that has risen or fallen and then levelled off opens with that. */
function tagClaims(tag) {
  const findings = findingsOf([tag]);
  const claims = findings.map((finding) => claimOf(finding));
  if (findings[0]?.finding !== "move") claims.splice(findings[0]?.finding === "shift" ? 1 : 0, 0, tagClaim(tag));
  const repeatsFirst = ({ levels }) =>
    levels.length === 2 && levels.every(({ text }, at) => text === claims[0].levels[at]?.text);
  return claims.filter((claim, at) => !at || !repeatsFirst(claim));
}

const SUCCESSIONS = { rename: "Renamed", release: "Next release", takeover: "Taken over" };
const successionText = ({ kind, changed_on, is_sure }) =>
  `${SUCCESSIONS[kind]}, ${dateText(changed_on)}${is_sure ? "" : ", on weak evidence"}`;

/** What the old tag and the new one did around the change. */
function successionClaims({ tags, changed_on }) {
  const after = slotsBetween(changed_on).slice(0, RECENT);
  const before = slots.filter((slot) => slot < after[0]).slice(-RECENT);
  return tags.map((tag, at) => moveClaim(tagName(tag), tagSeries(tag), at ? "rising" : "falling", before, after));
}

const hasForecast = (outlook) => outlook?.forecast !== undefined;

function forecastText({ forecast, forecast_low: low, forecast_high: high }) {
  const span =
    overview.period === "week"
      ? `the next ${periodsText(overview.forecast_periods)}`
      : spanText(data.forecast_starts[0], data.forecast_starts.at(-1));
  return `Forecast for ${span}: ${percent(forecast)}, with an 80% range of ${percent(low)} to ${percent(high)}.`;
}
