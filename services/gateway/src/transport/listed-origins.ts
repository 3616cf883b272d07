/** The sites that may call the API from a browser and frame the web client. The members layer provides it. */
export abstract class ListedOrigins {
  abstract readonly origins: readonly string[];
  abstract onChange(listener: () => void): void;
}
