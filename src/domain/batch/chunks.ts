/** Rows 0 to `size` - 1 in runs of `chunkSize`, each built only when it is asked for. */
export function* chunksOf<Row>(size: number, chunkSize: number, rowAt: (index: number) => Row): Generator<Row[]> {
  for (let start = 0; start < size; start += chunkSize) {
    const end = Math.min(start + chunkSize, size);
    const chunk: Row[] = [];
    for (let index = start; index < end; index++) chunk.push(rowAt(index));
    yield chunk;
  }
}
