const { answers, counts, examples, sentences, tree } = JSON.parse(document.getElementById("data").textContent);
const RANKED = 200;

// Strings become text nodes, so corpus text is never read as markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const parents = {};
tree?.left.forEach((left, node) => {
  if (left >= 0) [parents[left], parents[tree.right[node]]] = [node, node];
});
const condition = (node) => (node ? tree.tests[parents[node]][Number(tree.right[parents[node]] === node)] : "all examples");
const pathTo = (node) => (node ? [...pathTo(parents[node]), node] : []);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const commonest = (node) => tree.answers[tree.training[node].indexOf(Math.max(...tree.training[node]))];
const title = (group) =>
  tree
    ? `Leaf ${group}: ${commonest(group)}`
    : `Right: ${answers[Math.floor(group / answers.length)]}; given: ${answers[group % answers.length]}`;

// A branch is drawn when it is first opened, which keeps thousands of leaves quick.
function draw(node) {
  if (tree.left[node] < 0) {
    const [wrong, right] = counts[node] ?? [0, 0];
    const errors = element("span", { className: wrong ? "wrong" : "faint" }, ` ${wrong} wrong of ${wrong + right}`);
    const properties = { className: "leaf", id: `node-${node}`, onclick: () => show(node) };
    return element("button", properties, `${condition(node)} → `, element("b", {}, commonest(node)), errors);
  }
  const branch = element("details", { id: `node-${node}` }, element("summary", {}, condition(node)));
  branch.addEventListener("toggle", () => branch.open && unfold(node));
  return branch;
}

function unfold(node) {
  const branch = document.getElementById(`node-${node}`);
  if (tree.left[node] < 0) return;
  if (branch.children.length < 2) branch.append(element("div", {}, draw(tree.right[node]), draw(tree.left[node])));
  branch.open = true;
}

function example([row, places, words, real, given, values]) {
  const [id, tokens] = sentences[row];
  const text = tokens.flatMap((token, at) =>
    places.includes(at)
      ? [element("mark", { className: places[0] === at ? "" : "other" }, token.trimEnd()), token.slice(token.trimEnd().length)]
      : [token],
  );
  const verdict = real === given ? answers[real] : `${answers[given]}, should be ${answers[real]}`;
  const features = Object.entries(values).map(([name, value]) => `${name}: ${value}`);
  const details = [`${id} · ${words.join(" before ")}: ${verdict}`, features.join(" · ")];
  return element("li", {}, ...text, ...details.map((line) => element("small", {}, line)));
}

function show(group) {
  const parts = [element("h2", {}, title(group))];
  if (tree) {
    [0, ...pathTo(group)].forEach(unfold);
    document.querySelector(".chosen")?.classList.remove("chosen");
    document.getElementById(`node-${group}`).classList.add("chosen");
    const training = tree.training[group];
    const shares = training.map((count, at) => {
      const bar = element("span", { className: "bar", style: `width: ${(160 * count) / sum(training)}px` });
      const cells = [element("td", {}, tree.answers[at]), element("td", { className: "n" }, count), element("td", {}, bar)];
      return element("tr", { hidden: !count }, ...cells);
    });
    parts.push(element("h3", {}, "What leads here"));
    parts.push(element("ol", { id: "path" }, ...pathTo(group).map((node) => element("li", {}, condition(node)))));
    parts.push(element("h3", {}, "Answers in training"), element("table", { id: "distribution" }, ...shares));
  }
  ["wrong", "right"].forEach((name, at) => {
    const [kept, total] = [examples[group]?.[at] ?? [], counts[group]?.[at] ?? 0];
    parts.push(element("h3", { className: name }, `${total} ${name}${kept.length < total ? `, ${kept.length} shown` : ""}`));
    parts.push(element("ul", { id: name }, ...kept.map(example)));
  });
  document.getElementById("panel").replaceChildren(...parts);
  history.replaceState(null, "", `#${group}`);
}

const ranked = Object.entries(counts).sort(([, a], [, b]) => b[0] - a[0] || b[1] - a[1]);
document.getElementById("ranking").append(
  ...ranked.slice(0, RANKED).map(([group, [wrong, right]]) =>
    element(
      "tr",
      {},
      element("td", {}, element("button", { onclick: () => show(Number(group)) }, title(Number(group)))),
      element("td", { className: wrong ? "n wrong" : "n faint" }, `${wrong} wrong`),
      element("td", { className: "n faint" }, `of ${wrong + right}`),
    ),
  ),
);
if (tree) {
  document.getElementById("tree").append(draw(0));
  unfold(0);
}
const linked = location.hash.slice(1);
if (linked && (tree ? tree.left[linked] < 0 : linked in counts)) show(Number(linked));
