/** A resource is a tool's reply to a call with no arguments. Its texts are `resources.<name>.title` and `.description`. */
export interface ResourceDefinition {
  readonly name: string;
  readonly uri: string;
  readonly tool: string;
}

export const RESOURCES: readonly ResourceDefinition[] = [
  { name: "recent_history", uri: "reeltime://history/recent", tool: "get_history" },
  { name: "watchlist", uri: "reeltime://watchlist", tool: "get_watchlist" },
  { name: "up_next", uri: "reeltime://up-next", tool: "up_next" },
];
