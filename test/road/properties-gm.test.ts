import { testProperties } from "./mix/properties";

testProperties({ generation: 14, withPlayer: false, share: 0.55 });
