// The build turns a YAML file into its text.
declare module '*.yml' {
  const text: string;
  export default text;
}
