import { hasToken, routeURL, sourcesToSend } from './api.js';

/** @param {string} word */
function quotedForShell(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * A command for a POSIX shell that asks for the workspace's frames, and needs no file but a project's.
 * Throws if a JSON file is not JSON.
 * @param {import('./types.js').Workspace} workspace
 * @param {import('./types.js').Query} query
 */
export function curlCommand(workspace, query) {
  const authorization = hasToken() ? ' -H "Authorization: Bearer $TOKEN"' : '';
  if (workspace.project) {
    const address = quotedForShell(routeURL('frames', undefined, { ...query, entry: workspace.sources[0].name }));
    return `tar cz . | curl --compressed${authorization} --data-binary @- -H 'Content-Type: application/gzip' ${address}\n`;
  }
  const command = `curl --compressed${authorization} ${quotedForShell(routeURL('frames', workspace.hosted, query))}`;
  if (workspace.hosted) return `${command}\n`;

  /** @type {Record<string, string>} */
  const files = {};
  /** @type {Record<string, unknown>} */
  const body = { entry: workspace.sources[0].name, files };
  for (const { field, name, text } of sourcesToSend(workspace)) {
    if (field === 'source' || field === 'files') files[name] = text;
    else body[field] = field === 'stylesheet' ? text : JSON.parse(text);
  }
  // A quoted here-document expands nothing and has no limit on its length, and no line of JSON can end it.
  return `${command} --json @- <<'END'\n${JSON.stringify(body, null, 2)}\nEND\n`;
}
