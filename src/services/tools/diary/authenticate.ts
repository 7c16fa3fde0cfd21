import * as Schema from "effect/Schema";
import { beginLogin, LoginState, loginStatus, logOut } from "../../account/login-state.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ action: Schema.optional(Schema.Literal("login", "status", "logout")) });

export const authenticate: Tool<"authenticate", typeof input.Type, LoginState> = {
  name: "authenticate",
  toolset: "diary",
  access: "write",
  input,
  output: LoginState,
  run: ({ action = "login" }) => ({ login: beginLogin, status: loginStatus, logout: logOut })[action],
};
