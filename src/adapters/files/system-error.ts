/** The code of a failed system call, such as `ENOENT`, or of a path that Node will not pass on. */
export const systemCode = (error: unknown): string | undefined => {
  if (!(error instanceof Error && "code" in error && typeof error.code === "string")) return undefined;
  return "syscall" in error || error.code === "ERR_INVALID_ARG_VALUE" ? error.code : undefined;
};
