import { testProperties } from "./mix/properties";

testProperties({ generation: 13, withPlayer: true, share: 0.45 });
