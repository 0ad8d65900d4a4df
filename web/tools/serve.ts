import { serve } from "./server";

// The browser keeps progress by the port, so it is always the same one.
const port = Number(process.env.PORT ?? 8972);

try {
  const [, address] = await serve("dist", "/", port);
  console.log(`Kraj is at ${address} until you press Ctrl+C.`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${error}. Choose another with PORT=NUMBER.`);
  process.exitCode = 2;
}
