// A tree that the student fills in. Each branch takes its width, and each pen its pigs, once it is right.

import { tag } from "#ui/components/stage/svg.js";
import { BRANCHES, ENDS, Tree, pathTo } from "#lessons/trees/tree.js";

const UNKNOWN = 0.04; // the width of a branch that is still blank, as a share

export default function draw(picture, frame) {
  const { branches, ends, most, asked, line } = picture;
  const tree = new Tree(picture, frame);
  const path = asked.ends.length === 1 ? pathTo(asked.ends[0]) : [];
  const label = (branch) =>
    branch === asked.branch
      ? tree.label(branch, " ? ", "seat0", "seat0")
      : tree.label(branch, branches[branch]?.text ?? "", "exact", path.includes(branch) ? "seat0" : "wood");
  return [
    [
      BRANCHES.map((branch) => tree.branch(branch, branches[branch]?.share ?? UNKNOWN)),
      path.length > 0 && tree.trail(asked.ends[0]),
    ],
    [tree.forks(undefined, asked.branch === null ? -1 : asked.branch >> 1), tree.fences(asked.ends)],
    tag("g", { class: "tree-to-fill" }, BRANCHES.map(label)),
    tree.pigs(ENDS.map((end) => ends[end]?.pigs ?? 0), most),
    [
      ENDS.map((end) => ends[end] && tree.working(end, ends[end].product, ends[end].text, "exact")),
      path.length > 0 && tree.penFigure(asked.ends[0], "?", "seat0"),
      tree.footer(frame.height - 0.6 * tree.textSize, line, line.endsWith("?") ? "seat0" : "exact"),
    ],
  ];
}
