import { reportFailure } from "../report";
import { ZIP_NAME } from "./links";
import { writeRelease } from "./release";

await reportFailure(() => {
  const repository = process.argv[2];
  writeRelease("dist", "release", repository);
  console.log(`Wrote release/${ZIP_NAME} and release/system.json.`);
  if (!repository) console.log("To add the links that Foundry installs from: npm run release -- <repository address>");
});
