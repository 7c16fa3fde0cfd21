import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Configuration } from "../../services/ports/configuration.js";
import { DiaryStore } from "../../services/ports/diary-store.js";
import { Trakt } from "../../services/ports/trakt.js";
import type { Transport } from "../remote/transport.js";
import { accountApi } from "./account.js";
import { traktCatalogue } from "./catalogue.js";
import { loginApi } from "./login.js";
import { signedWire } from "./signed.js";
import { makeWire } from "./wire.js";

export const TraktLive: Layer.Layer<Trakt, never, Configuration | Transport | DiaryStore> = Layer.scoped(
  Trakt,
  Effect.gen(function* () {
    const { trakt: app } = yield* Configuration;
    const diary = yield* DiaryStore;
    const background = yield* Effect.scope;
    const wire = yield* makeWire;
    const catalogue = yield* traktCatalogue(wire);
    return {
      ...catalogue,
      titles: app && catalogue.titles,
      login: loginApi(wire),
      as: (accountId) => accountApi(signedWire(wire, diary, background, accountId)),
    };
  }),
);
