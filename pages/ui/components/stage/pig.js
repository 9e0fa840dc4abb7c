// The pig: pink in seat 0, and blue in seat 1. Its moods are "calm", "happy" and "sad".

import { at, dots, shape, stroke, tag, through } from "#ui/components/stage/svg.js";

const EARS = "M-41-12Q-52-36-43-48Q-24-48-12-35ZM41-12Q52-36 43-48Q24-48 12-35Z";
const FACES = {
  calm: [dots([[-19, -10], [19, -10]], 5, "pip"), stroke("M-9 28Q0 33 9 28", "hide", 3.5)],
  happy: [
    stroke("M-26-8Q-19-19-12-8M12-8Q19-19 26-8", "pip", 4.5),
    shape("M-13 25Q0 29 13 25Q9 37 0 37T-13 25Z", "hide"),
  ],
  sad: [
    dots([[-19, -8], [19, -8]], 5, "pip"),
    stroke("M-29-17L-13-23M29-17L13-23M-10 33Q0 24 10 33", "hide", 3.5),
    shape("M30-3Q37 8 33 12T26 11Q24 6 30-3Z", "tear"),
  ],
};

export function pig(x, y, size, { seat = 0, mood = "calm", opacity } = {}) {
  const head = [
    shape(EARS, "skin"),
    tag("ellipse", { rx: 46, ry: 41, cy: 2, class: "skin" }),
    tag("ellipse", { rx: 18, ry: 12.5, cy: 8, class: "snout" }),
    stroke("M-6 5v6M6 5v6", "hide", 4.5),
    FACES[mood],
  ];
  return at(x, y, tag("g", { class: `pig-${seat}` }, head), { zoom: size / 100, opacity });
}

/** Many small pigs, one at each `[x, y]`, in a few paths. */
export function herd(places, size, tone = "pig-0") {
  const moved = (...offsets) =>
    places.flatMap(([x, y]) => offsets.map(([across, down]) => [x + across * size, y + down * size]));
  const ears = places.flatMap(([x, y]) =>
    [-size, size].map((out) =>
      through([[x + 0.44 * out, y - 0.05 * size], [x + 0.46 * out, y - 0.5 * size], [x + 0.05 * out, y - 0.4 * size]])
    )
  );
  const snouts = (radius, part) => dots(moved([-0.07, 0.12], [0, 0.12], [0.07, 0.12]), radius * size, part);
  return tag("g", { class: tone }, [
    shape(ears.join("z"), "hide"),
    dots(places, 0.45 * size, "hide"),
    dots(places, 0.41 * size, "flesh"),
    [snouts(0.15, "hide"), snouts(0.115, "nose")],
    dots(moved([-0.07, 0.12], [0.07, 0.12]), 0.035 * size, "hide"),
    dots(moved([-0.19, -0.13], [0.19, -0.13]), 0.052 * size, "pip"),
  ]);
}
