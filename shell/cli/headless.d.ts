// What wasm/headless/bindings.cpp exports. Options, commands and saves cross as JSON text.
declare module "tenfoot-headless" {
  export type Outcome<Value> = { value: Value } | { error: string };

  export interface Session {
    run(command: string): Outcome<string>;
    save(): Outcome<string>;
    export(format: string, options: string): Outcome<Uint8Array>;
    delete(): void;
    isDeleted(): boolean;
  }

  export interface Engine {
    create(options: string): Outcome<Session>;
    open(save: string): Outcome<Session>;
  }

  export default function instantiate(): Promise<Engine>;
}
