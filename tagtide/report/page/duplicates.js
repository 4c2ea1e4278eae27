function duplicateSection() {
  if (!data.duplicates.length) return null;
  const chosen = new Set();
  const save = () =>
    downloadCsv("tag_aliases", [
      ["alias", "tag"],
      ...data.duplicates.filter((each) => chosen.has(each)).map(({ tags }) => tags),
    ]);
  const button = html("button", { disabled: "", onclick: save }, "Download as tag_aliases");
  const count = html("small", { "aria-live": "polite" }, "None chosen");

  function choice(duplicate) {
    const box = html("input", { type: "checkbox", "aria-label": `Merge ${duplicate.tags.join(" into ")}` });
    box.checked = chosen.has(duplicate);
    box.addEventListener("change", () => {
      chosen[box.checked ? "add" : "delete"](duplicate);
      button.disabled = !chosen.size;
      refill(count, `${chosen.size ? number(chosen.size) : "None"} chosen`);
    });
    return html("div", { class: "choice" }, html("label", {}, box), duplicateRow(duplicate));
  }

  const about =
    "Tags that may mean the same, the likeliest first. Some are only related, so tick those that you would merge.";
  return section(
    { id: "duplicates", title: "Duplicates", about },
    listColumn("To merge", data.duplicates, choice, { found: overview.duplicates }),
    html("div", { class: "chips saver" }, button, count),
    note(
      "Then build with ",
      html("code", {}, "--set tag_aliases=tag_aliases.csv"),
      ". If you have such a file already, add these rows to it.",
    ),
  );
}
