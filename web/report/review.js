// One student's game: the board, and a timeline to move along.

const toneTitles = new Map([...data.verdicts, ["hint", texts.hint]]);
const review = { rows: [], row: null, moments: [], at: 0 };

function unpackMoment([what, change, because, tenths]) {
  const [kind, undone, borrowed, technique, easiest] = data.pool[what];
  const [text, outcome, changed, faces] = data.pool[change];
  return {
    tone: kind === "why" ? "hint" : kind, because: data.pool[because], seconds: tenths / 10,
    undone, borrowed, technique, easiest, text, outcome, changed, faces,
  };
}

function facesAt(position) {
  const faces = [...data.puzzles[review.row.puzzle].faces];
  for (const moment of review.moments.slice(0, position + 1)) {
    for (let at = 0; at < moment.faces.length; at += 2) faces[moment.faces[at]] = moment.faces[at + 1];
  }
  return faces;
}

function describeMoment(moment, place) {
  const title = toneTitles.get(moment.tone);
  const details = [
    moment.technique,
    moment.seconds > 0 && format(texts.thought, decimal(moment.seconds)),
    moment.undone && texts.wasUndone,
    moment.borrowed && texts.borrowed,
  ];
  return [
    element("p", "quiet", place),
    element("p", "typed", element("code", "", moment.text), title ? element("b", "pill", title) : ""),
    element("p", "", moment.outcome),
    element("p", "quiet", details.filter(Boolean).join(" · ")),
    element("p", "", moment.easiest && format(texts.easiest, moment.easiest)),
  ];
}

function goTo(position) {
  if (review.moments.length === 0) return;
  review.at = Math.max(0, Math.min(position, review.moments.length - 1));
  const moment = review.moments[review.at];
  const [changed, because] = [new Set(moment.changed), new Set(moment.because)];
  find("#position").replaceChildren(
    drawBoard(data.puzzles[review.row.puzzle], facesAt(review.at), (cell, index) => {
      cell.classList.toggle("changed", changed.has(index));
      cell.classList.toggle("because", because.has(index));
    }));
  const place = format(texts.position, review.at + 1, review.moments.length);
  fill(find("#moment"), describeMoment(moment, place));
  find("#position").className = find("#moment").className = `tone-${moment.tone}`;

  const timeline = find("#timeline");
  timeline.querySelector(".current")?.classList.remove("current");
  timeline.children[review.at].classList.add("current");
  timeline.setAttribute("aria-valuenow", review.at + 1);
  timeline.setAttribute("aria-valuetext", place);
}

function goToNextMistake() {
  const mistakes = review.moments.flatMap((moment, at) => (moment.tone === "mistake" ? [at] : []));
  goTo(mistakes.find((at) => at > review.at) ?? mistakes[0] ?? review.at);
}

// A bar's height shows the think time, on a scale that a minute fills.
function timelineBar(moment) {
  const bar = element("i", `tone-${moment.tone}`);
  bar.classList.toggle("faded", moment.undone || moment.borrowed);
  bar.style.height = `${22 + 78 * Math.min(Math.sqrt(moment.seconds / 60), 1)}%`;
  return bar;
}

// `rows` are those of the class table as it stands, for moving on to the next student.
function openReview(row, rows) {
  Object.assign(review, { row, rows, moments: row.timeline.map(unpackMoment) });
  find("#who").textContent = row.student;
  find("#working").textContent = row.timeline.length === 0 ? "" :
    `${data.puzzles[row.puzzle].name} · ${texts.score} ${decimal(row.score, 2)} · ${row.working}`;
  find("#files").textContent = row.files;
  fill(find("#flags"), row.flags.map(([title, sentence]) =>
    element("li", "", element("span", "flag", title), " ", sentence)));
  fill(find("#timeline"), review.moments.map(timelineBar));
  find("#timeline").classList.toggle("dense", review.moments.length > 200);
  find("#timeline").setAttribute("aria-valuemax", review.moments.length);
  find("#next-mistake").disabled = !review.moments.some((moment) => moment.tone === "mistake");
  for (const part of ["#position", "#moment", "#player"]) find(part).hidden = row.timeline.length === 0;
  if (!find("#review").open) find("#review").showModal();
  find(row.timeline.length > 0 ? "#timeline" : "#close").focus();
  goTo(review.moments.length - 1);
}

function changeStudent(step) {
  const row = review.rows[review.rows.indexOf(review.row) + step];
  if (row) openReview(row, review.rows);
}

const reviewKeys = new Map(Object.entries({
  arrowleft: () => goTo(review.at - 1),
  arrowright: () => goTo(review.at + 1),
  pageup: () => goTo(review.at - 10),
  pagedown: () => goTo(review.at + 10),
  home: () => goTo(0),
  end: () => goTo(Infinity),
  m: goToNextMistake,
  j: () => changeStudent(1),
  k: () => changeStudent(-1),
}));

function scrub(event) {
  if (event.buttons !== 1) return;
  const box = find("#timeline").getBoundingClientRect();
  goTo(Math.floor(((event.clientX - box.left) / box.width) * review.moments.length));
}

find("#review").addEventListener("keydown", (event) => {
  const action = reviewKeys.get(event.key.toLowerCase());
  if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});
find("#timeline").setAttribute("aria-label", texts.timeline);
find("#timeline").addEventListener("pointerdown", scrub);
find("#timeline").addEventListener("pointermove", scrub);
find("#previous").addEventListener("click", reviewKeys.get("arrowleft"));
find("#next").addEventListener("click", reviewKeys.get("arrowright"));
find("#next-mistake").addEventListener("click", goToNextMistake);
find("#close").addEventListener("click", () => find("#review").close());

