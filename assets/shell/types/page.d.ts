// The glue that wasm-bindgen writes next to the shell's folder in Trunk's output.
export default function init(options: { module_or_path: Response }): Promise<object>;
