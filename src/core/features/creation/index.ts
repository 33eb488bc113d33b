import type { Feature } from "../../road/feature";
import { requestCharacter } from "./enrol";

export const creation: Feature = { requests: [requestCharacter] };
