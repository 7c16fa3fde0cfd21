/** A test holds this equal to the version in `package.json` and `server.json`. */
export const VERSION: string = "0.1.0";
