import { TEXTURES } from "./floors";
import { FURNITURE, type Drawing } from "./furniture";
import { penFor, type Pen } from "./looks";
import { GLOWS } from "./placeables";
import { centreOf, FLOORS, SQUARE, type Floor, type Plan, type Point, type Prop } from "./plan";
import { MARKINGS, SCENERY, STRUCTURES } from "./scenery";
import { survey, type Cell, type Survey } from "./survey";
import { box, disc, faint, group, haze, line, moved, picture, shape, tag, through, times, wash } from "./svg";
import { hatching, inkedWalls, outlineOf, rubble, wallShade } from "./walls";

const STANDING = { ...FURNITURE, ...SCENERY };
const FEET_PER_SQUARE = 5;

export const PROPS = Object.keys({ ...MARKINGS, ...STRUCTURES, ...STANDING });

function ruled(width: number, height: number, step: number): string {
  return (
    times(width / step, (x) => `M${x * step} 0V${height}`) + times(height / step, (y) => `M0 ${y * step}H${width}`)
  );
}

/** The sheet that the map is drawn on: stained, specked and ruled. */
function sheet(width: number, height: number, pen: Pen): string {
  const anywhere = (): Point => [pen.between(0, width), pen.between(0, height)];
  return (
    box([width / 2, height / 2], width, height, pen.ground) +
    times(40, () => haze(anywhere(), pen.between(150, 500), pen.stain, pen.between(0.08, 0.25))) +
    line(ruled(width, height, SQUARE / 2), pen.ruling, 1.5, faint(0.35)) +
    times(900, () => disc(anywhere(), pen.between(0.8, 2.6), pen.hatch, wash(0.3)))
  );
}

function areaOf(cells: Cell[], map: Survey): string {
  return cells.map((cell) => `${through(...map.cornersOf(cell))}Z`).join("");
}

function clipped(id: string, area: string, ...children: string[]): string {
  return tag("clipPath", { id }, shape(area, "#000")) + group({ "clip-path": `url(#${id})` }, ...children);
}

function floorOf(floor: Floor, map: Survey, pen: Pen): string {
  const cells = map.cells.filter((cell) => cell.floor === floor);
  if (cells.length === 0) return "";
  // A rough wall or a long board can reach into the next square, so the neighbours are textured too.
  const around = cells.flatMap(({ at: [x, y] }) =>
    [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down): Point => [(x + across) * SQUARE, (y + down) * SQUARE])),
  );
  const corners = new Map(around.map((corner) => [String(corner), corner]));
  const marks = [...corners.values()].map((corner) => TEXTURES[floor](corner, pen));
  const shore = outlineOf(map.edges.filter((edge) => edge.cells.some((cell) => cell.floor === "water")));
  const shallows = floor === "water" ? times(4, (ring) => line(shore, "#9fd0c4", 26 + ring * 34, faint(0.13))) : "";
  const area = areaOf(cells, map);
  return shape(area, pen.floors[floor]) + clipped(floor, area, shallows, ...marks);
}

function seams({ edges }: Survey, pen: Pen): string {
  const all = edges.filter(({ is }) => is === "seam");
  const [soft, kerbs] = [true, false].map((rough) =>
    outlineOf(all.filter(({ cells }) => (cells[0]?.room.walls === "rough") === rough)),
  );
  return line(soft ?? "", pen.ink, 3, faint(0.55)) + line(kerbs ?? "", pen.ink, 18) + line(kerbs ?? "", pen.stone, 12);
}

function propsOf(props: Prop[], drawings: Record<string, Drawing>, pen: Pen): string[] {
  return props.flatMap(
    ({ is, at: [x, y], size: [across, down] = [1, 1], turn = 0, repeat: [columns, rows] = [1, 1] }) => {
      const draw = drawings[is];
      if (!draw) return [];
      const [width, height] = turn % 180 === 90 ? [down, across] : [across, down];
      const copies = times(columns * rows, (index) => {
        const [column, row] = [(index % columns) + 0.5, Math.floor(index / columns) + 0.5];
        const centre: Point = [(x + column * across) * SQUARE, (y + row * down) * SQUARE];
        return moved(centre, turn, draw(width * SQUARE, height * SQUARE, pen));
      });
      return [group({ stroke: pen.ink, "stroke-width": 3 }, copies)];
    },
  );
}

/** Each glow stays in the room of its light. */
function glows({ lights = [] }: Plan, map: Survey): string[] {
  return lights.map(({ is, at }, index) => {
    const { dim, color } = GLOWS[is];
    const room = map.cellAt(at)?.room;
    const area = areaOf(
      map.cells.filter((cell) => cell.room === room),
      map,
    );
    return clipped(`glow${index}`, area, haze(centreOf(at), (dim / FEET_PER_SQUARE) * SQUARE * 0.65, color, 0.42));
  });
}

/** The shadow is the same drawing again, all in ink. A blur filter would take many times as long as the whole map. */
function withShadows(drawings: string[], { ink }: Pen): string {
  const things = drawings.join("");
  return group({ opacity: 0.33 }, moved([7, 9], 0, things.replace(/#[\da-f]{6}/g, ink))) + things;
}

/** The picture of a plan, as SVG. It shows nothing that the players should have to find out. */
export function paint(plan: Plan): string {
  const map = survey(plan);
  const { width, height, cells, edges } = map;
  const pen = penFor(plan.look, plan.seed);
  const { props = [] } = plan;
  return picture(
    width,
    height,
    sheet(width, height, pen),
    hatching(edges, pen),
    ...FLOORS.map((floor) => floorOf(floor, map, pen)),
    seams(map, pen),
    clipped(
      "floor",
      areaOf(cells, map),
      line(ruled(width, height, SQUARE), pen.ink, 1.5, faint(0.16)),
      ...propsOf(props, MARKINGS, pen),
      wallShade(edges, pen),
      rubble(edges, pen),
    ),
    withShadows(propsOf(props, STRUCTURES, pen), pen),
    withShadows(propsOf(props, STANDING, pen), pen),
    ...glows(plan, map),
    inkedWalls(edges, pen),
  );
}
