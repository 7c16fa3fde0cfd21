// A host for MCP Apps, bundled for the browser. `callServer` is put there by the test, and reaches the real server.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

window.show = async ({ html, args, result, hostContext }) => {
  const frame = Object.assign(document.createElement("iframe"), { style: "width: 100%; border: 0; display: block" });
  frame.sandbox.add("allow-scripts");
  document.documentElement.style.colorScheme = hostContext.theme;
  document.body.replaceChildren(frame);

  const capabilities = { serverTools: {}, updateModelContext: { text: {} } };
  const bridge = new AppBridge(null, { name: "host", version: "1" }, capabilities, { hostContext });
  bridge.onupdatemodelcontext = async ({ content }) => {
    window.modelContext = content[0].text;
    return {};
  };
  bridge.oncalltool = (params) => window.callServer(params);
  bridge.onsizechange = ({ height }) => {
    frame.height = height;
  };
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: args });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
  window.bridge = bridge;
};
