function topicMoves({ moves }) {
  const moveRow = ({ tag, share_before: before, share_now: now }) => [tagChip(tag), percent(before), percent(now)];
  const moveColumn = (direction) => {
    const rows = moves.filter((move) => move.direction === direction).map(moveRow);
    const name = capitalised(direction);
    return (
      rows.length > 0 &&
      table(name, [name, stretchText(slots.slice(-3 * RECENT, -RECENT)), stretchText(slots.slice(-RECENT))], rows)
    );
  };
  const about = "Tags whose part of this topic's posts has lately doubled or halved.";
  return listSection({ title: "Joining and leaving", about }, ["joining", "leaving"].map(moveColumn));
}

function topicView(topic) {
  const claim = topicClaim(topic);
  const members = topic.members.filter((tag) => subjectOf([tag]));
  const kind = topic.is_general ? "that go with every topic" : "that are used together";
  return [
    heading(tagName(topic.topic)),
    lede(
      `A topic: ${counted(topic.members.length, "tag")} ${kind}. Its share is the part of all posts that have any of them.`,
    ),
    section({ title: "Share over time" }, chartedClaims(claim.series, [claim], { outlook: topic })),
    topicMoves(topic),
    section(
      {
        title: "Tags",
        about: [
          "The most typical come first. ",
          link(compareAddress(members.slice(0, 5)), "Compare the leading ones"),
          ".",
        ],
      },
      listColumn("Its tags", members, tagRow, { found: topic.members.length, firstShown: 10 }),
    ),
    yearByYear(claim.series),
  ];
}
