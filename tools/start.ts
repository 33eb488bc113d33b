import { installAndReport } from "./cli/install";
import { preview, setting } from "./cli/preview";
import { reportFailure } from "./report";

await reportFailure(async () => {
  const foundryData = setting("FOUNDRY_DATA");
  if (foundryData) installAndReport("dist", foundryData);
  else await preview({ system: "dist" });
});
