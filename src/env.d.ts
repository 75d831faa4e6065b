/** See `build/worker-chunks.ts`. */
declare module '*?worker-chunk' {
  const url: string;
  export default url;
}
