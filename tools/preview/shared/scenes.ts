import { asData, asSources, type Data, type Source } from "./data";
import { BUILDS, isNewerVersion } from "./versions";

export const DEFAULT_LEVEL = "defaultLevel0000";
const FIRST_BUILD_WITH_LEVELS = "14.353";
const GONE_ON_V14 = ["background", "backgroundColor", "foreground", "foregroundElevation", "templates"];

/** What v14's server does to a stored scene with an older stamp. Any levels that it came with are discarded. */
export function migrateScene(scene: Source): void {
  const { coreVersion } = asData(scene._stats);
  if (typeof coreVersion === "string" && !isNewerVersion(FIRST_BUILD_WITH_LEVELS, coreVersion)) return;
  const { src, offsetX, offsetY } = asData(scene.background);
  const { exploration = true, ...fog } = asData(scene.fog);
  const level = {
    _id: DEFAULT_LEVEL,
    name: scene.name,
    background: { src, color: scene.backgroundColor },
    foreground: { src: scene.foreground },
    elevation: { top: scene.foregroundElevation },
  };
  Object.assign(scene, {
    levels: [level],
    initialLevel: DEFAULT_LEVEL,
    shiftX: offsetX,
    shiftY: offsetY,
    fog: { ...fog, mode: exploration ? 1 : 0 },
    _stats: { ...asData(scene._stats), coreVersion: `14.${BUILDS[14]}` },
  });
  for (const key of GONE_ON_V14) Reflect.deleteProperty(scene, key);
  for (const token of asSources(scene.tokens)) token.level = DEFAULT_LEVEL;
  for (const tile of asSources(scene.tiles)) moveToCentre(tile);
}

function moveToCentre(tile: Data): void {
  tile.x = Number(tile.x) + Number(tile.width) / 2;
  tile.y = Number(tile.y) + Number(tile.height) / 2;
}
