import { penFor, type Pen } from "../../../src/core/rules/maps/looks";
import type { Point } from "../../../src/core/rules/maps/plan";
import {
  along,
  box,
  disc,
  faint,
  group,
  haze,
  line,
  lump,
  moved,
  polar,
  shape,
  tag,
  through,
  times,
  wash,
} from "../../../src/core/rules/maps/svg";
import { glyph } from "../icons";

export const [WIDTH, HEIGHT] = [2500, 1400];

function sky(id: string, colours: string[], pen: Pen): string {
  const stops = colours.map((colour, index) =>
    tag("stop", { offset: index / (colours.length - 1), "stop-color": colour }),
  );
  return (
    tag("linearGradient", { id, x2: 0, y2: 0.75 }, ...stops) +
    box([WIDTH / 2, HEIGHT / 2], WIDTH, HEIGHT, `url(#${id})`) +
    times(320, () =>
      disc(
        [pen.between(0, WIDTH), pen.between(0, 26) ** 2],
        pen.between(0.8, 2.8),
        pen.pale,
        wash(pen.between(0.2, 0.9)),
      ),
    )
  );
}

/** A game-icons figure, standing on a point. */
function figure(name: string, [x, y]: Point, size: number, color: string): string {
  return group({ color, transform: `translate(${x - size / 2} ${y - size * 0.94}) scale(${size / 512})` }, glyph(name));
}

function comet(head: Point, length: number, pen: Pen): string {
  const streak = (): string => {
    const [reach, spread] = [length * pen.between(0.3, 1), pen.between(-0.085, 0.085)];
    const half = length * pen.between(0.004, 0.03);
    return shape(
      `M0 ${-half}L${reach} ${reach * spread}L0 ${half}Z`,
      pen.pick(["#ffb45e", "#f07a2e", "#ffe9b8"]),
      wash(0.2),
    );
  };
  const core = haze([0, 0], length * 0.11, "#ffe9b8", 1) + disc([0, 0], length * 0.03, "#fffaf0");
  return haze(head, length * 0.5, "#f08a3a", 0.55) + moved(head, -24, times(46, streak), core);
}

const ridge =
  (level: number, swell: number, phase: number) =>
  (x: number): number =>
    level + swell * (Math.sin(x / 330 + phase) + 0.45 * Math.sin(x / 140 + phase * 3));

/** A hill under a skyline, shaded with strokes of the pen. */
function hill(top: (x: number) => number, colour: string, pen: Pen): string {
  const skyline = Array.from({ length: WIDTH / 20 + 1 }, (_, step): Point => [
    step * 20,
    top(step * 20) + pen.between(-2, 2),
  ]);
  const strokes = times(260, () => {
    const x = pen.between(0, WIDTH);
    return `M${x} ${top(x) + pen.between(10, 90)}l-12 ${pen.between(14, 34)}`;
  });
  return shape(through([0, HEIGHT], ...skyline, [WIDTH, HEIGHT]), colour) + line(strokes, pen.ink, 2, faint(0.3));
}

/** A village under a falling sky, and a file of people on the way to the mine. */
export function gully(): string {
  const pen = penFor("notebook", 5);
  const [far, middle, near] = [ridge(900, 45, 1), ridge(1030, 42, 3.4), ridge(1235, 50, 5.2)];
  const [dusk, night] = ["#2b3a22", "#111810"];
  const cottage = (x: number): string =>
    moved(
      [x, middle(x) + 12],
      pen.between(-4, 4),
      shape(`M-30 0v-46h-8l38-${pen.between(30, 50)}L16-62v-22h10v30l12 8h-8V0z`, dusk),
      box([pen.between(-12, 12), -30], 11, 14, "#ffc46b"),
    );
  const walker = (x: number): string =>
    figure(pen.pick(["hiking", "farmer", "hooded-figure"]), [x, middle(x) + 6], pen.between(52, 68), dusk) +
    haze([x + 20, middle(x) - 26], 30, "#ffe9b8", 0.8);
  const headframe =
    line("M-60 0L-18-190h36L60 0M-48-55h96L-35-115h70L-18-190M18-180L150 0", dusk, 10) +
    disc([0, -205], 46, "none", { stroke: dusk, "stroke-width": 9 }) +
    times(8, (spoke) => line(through([0, -205], polar([0, -205], spoke / 8, 46)), dusk, 4));
  const grass = times(420, () => {
    const x = pen.between(0, WIDTH);
    return `M${x} ${near(x) + 8}q0-20 ${pen.between(-18, 18)} ${-pen.between(20, 58)}`;
  });
  return [
    sky("dusk", ["#121c16", "#2a3d2a", "#6b6a38", "#d9873a", "#f6c878"], pen),
    comet([1480, 640], 1250, pen),
    comet([420, 600], 260, pen),
    comet([2180, 730], 180, pen),
    hill(far, "#7a7440", pen),
    times(46, () => {
      const x = pen.between(0, WIDTH);
      return figure("pine-tree", [x, far(x) + 16], pen.between(36, 64), "#5f6236");
    }),
    hill(middle, dusk, pen),
    along(520, 74, (x) => cottage(x + 480)),
    along(800, 72, (x) => walker(x + 1280 + pen.between(-14, 14))),
    moved([1850, middle(1850) + 14], 0, headframe),
    along(WIDTH, 320, (x) => haze([x + WIDTH / 2, 1260], 260, "#6f9142", 0.3)),
    hill(near, night, pen),
    line(grass, night, 4),
    figure("dead-wood", [2240, near(2240) + 40], 560, night),
    figure("mushrooms", [300, near(300) + 30], 190, night),
    shape(lump([900, near(900) + 50], 130, pen.between, 11), night),
    figure("frog", [900, near(900) - 30], 190, "#a9c76a"),
  ].join("");
}

/** A row of leaning houses and towers, whose feet are at `level`. */
function street(level: number, tallest: number, colour: string, lit: number, pen: Pen): string {
  return along(WIDTH + 100, tallest / 3.6, (place) => {
    const [half, height] = [tallest * pen.between(0.1, 0.19), tallest * pen.between(0.35, 1)];
    const peak = half * pen.between(1, 3.2);
    const cap = pen.pick([
      `M${-half - 9} 2L0 ${-peak}L${half + 9} 2Z`,
      `M${-half - 9} 2Q0 ${-half / 2} 0 ${-peak * 1.4}Q0 ${-half / 2} ${half + 9} 2Z`,
      `M${-half} 2C${-half * 1.5} ${-half} 0 ${-half * 1.3} 0 ${-half * 2.3}C0 ${-half * 1.3} ${half * 1.5} ${-half} ${half} 2Z`,
      `M${-half - 6} 2l14 ${-half}H${half / 4}v-30h16v30H${half - 8}L${half + 6} 2Z`,
    ]);
    const windows = along(half * 1.5, 30, (x) =>
      along(height - 50, 50, (y) =>
        pen.between(0, 1) < lit
          ? shape(
              `M${x - 6} ${y - height / 2}v-14a6 6 0 0 1 12 0v14z`,
              pen.pick([pen.metal, pen.metal, "#ff8fc8"]),
              wash(pen.between(0.5, 1)),
            )
          : "",
      ),
    );
    return moved(
      [place + WIDTH / 2, level + 20],
      pen.between(-4, 4),
      box([0, -height / 2], half * 2, height, colour),
      moved([0, -height], 0, shape(cap, colour)),
      windows,
    );
  });
}

/** A crooked city under a moon like a coin, and a crew crossing its canal. */
export function city(): string {
  const pen = penFor("writ", 11);
  const [moon, night]: [Point, string] = [[1250, 760], "#0f0b17"];
  const deck = (x: number): number => 1085 + ((x - 1250) / 62) ** 2;
  const span = Array.from({ length: 41 }, (_, step): Point => [450 + step * 40, deck(450 + step * 40)]);
  const ripple = (): string => {
    const down = pen.between(0, 1);
    return line(
      `M${1200 + pen.between(-1, 1) * (120 + down * 200)} ${1215 + down * 180}h${pen.between(30, 130)}`,
      pen.metal,
      4,
      faint(pen.between(0.2, 0.7)),
    );
  };
  const crew = ["hooded-assassin", "swordwoman", "sitting-dog", "pikeman"].map((name, index) =>
    figure(name, [1030 + index * 145, deck(1030 + index * 145) + 3], name === "sitting-dog" ? 110 : 165, night),
  );
  return [
    sky("night", ["#140f21", "#2c1d4a", "#56308e", "#a2609c"], pen),
    haze(moon, 820, "#e9b86a", 0.55),
    disc(moon, 300, "#ecc873"),
    disc(moon, 272, "none", { stroke: "#b98d35", "stroke-width": 9, "stroke-dasharray": "1 19" }),
    figure("snail", [1250, 850], 300, "#d5a94d"),
    street(1120, 330, "#6a4690", 0.1, pen),
    along(WIDTH, 300, (x) => haze([x + WIDTH / 2, 1130], 300, "#e9a0b8", 0.4)),
    ...[-1, 1].map((side) => moved([side * 1720, 0], 0, street(1200, 600, "#33214f", 0.25, pen))),
    box([WIDTH / 2, 1300], WIDTH, 200, "#251a3d"),
    times(70, ripple),
    shape(`${through(...span)}V1400H1750C1700 1060 800 1060 750 1400H450Z`, night),
    ...crew,
    ...[760, 1740].map(
      (x) =>
        haze([x, deck(x) - 165], 150, "#ffd98a", 0.85) +
        line(`M${x} ${deck(x)}v-140`, night, 9) +
        figure("lantern", [x, deck(x) - 135], 70, night),
    ),
    ...[-1, 1].map((side) => moved([side * 2010, 0], 0, street(1400, 800, night, 0.22, pen))),
  ].join("");
}
