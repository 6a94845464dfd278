/** Added by Runtime.addBinding: sends the guard's verdict to C++. */
declare function vcVerdict(verdict: string): void;
