// The bundler turns these imports into strings, so that a script loaded on demand brings its own markup and style.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
