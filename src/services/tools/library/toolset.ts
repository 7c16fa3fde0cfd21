export const libraryTools: readonly [] = [];
