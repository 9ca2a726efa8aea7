// What wasm/headless/bindings.cpp exports. Options, commands and saves cross as JSON text.
declare module "tenfoot-headless" {
  export type Outcome<Value> = { value: Value } | { error: string };

  export interface Session {
    run(command: string): Outcome<string>;
    save(): Outcome<string>;
    export(format: string, options: string): Outcome<Uint8Array>;
    exportTable(name: string, format: string): Outcome<string>;
    /** For png and uvtt: what to draw, and the Universal VTT file without its image. */
    picture(format: string, options: string): Outcome<{ svg: string; uvtt: string }>;
    linkContent(kind: string): Outcome<string>;
    delete(): void;
    isDeleted(): boolean;
  }

  export interface Engine {
    create(options: string): Outcome<Session>;
    open(save: string): Outcome<Session>;
    importMap(map: string): Outcome<Session>;
    readTables(text: string, corrections: string): Outcome<string>;
    odds(subject: string, options: string): Outcome<string>;
    describeProcedure(text: string, withTrials: boolean): Outcome<string>;
    /** Gives the text back if it is a sound theme. */
    checkTheme(text: string): Outcome<string>;
    /** For checking types.ts and the manual. */
    describeCommands(): string;
  }

  export default function instantiate(): Promise<Engine>;
}
