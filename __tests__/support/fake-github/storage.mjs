// The other origin: where downloads are redirected to, and the service that @actions/artifact uploads to.
import { buffer, json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

/** The client reads the run's id from this token. */
export function runtimeToken(runId) {
  return `e30.${Buffer.from(JSON.stringify({ scp: `Actions.Results:${runId}:job` })).toString('base64url')}.made-up`;
}

export function storageHandler(state) {
  const blocks = new Map();
  const blobs = new Map();

  async function artifactService(method, { workflow_run_backend_id: runId, name }) {
    if (method === 'CreateArtifact')
      return { ok: true, signed_upload_url: `${state.storageUrl}/account/container/${name}?sig=x` };
    return {
      ok: true,
      artifact_id: String(state.addArtifact({ runId: Number(runId), name, zip: blobs.get(name) }).id),
    };
  }

  return async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, state.storageUrl);
    const [, sort, id] = pathname.split('/');
    const name = pathname.split('/').at(-1);
    if (sort === 'twirp') {
      if (state.refusesUploads)
        return response.writeHead(403).end(JSON.stringify({ msg: 'insufficient usage to create artifact' }));
      return response.end(JSON.stringify(await artifactService(name, await json(request))));
    }
    if (request.method === 'PUT') {
      const body = await buffer(request);
      if (searchParams.get('comp') === 'block') blocks.set(searchParams.get('blockid'), body);
      else
        blobs.set(
          name,
          Buffer.concat([...body.toString().matchAll(/<Latest>(.*?)</g)].map(([, block]) => blocks.get(block))),
        );
      return response.writeHead(201).end();
    }
    if (request.headers.authorization) state.violations.push('The token followed a redirect to another origin');
    state.downloads.push(pathname);
    if (sort === 'artifacts') return response.end(state.artifacts.find((artifact) => artifact.id === Number(id)).zip);
    const { log, cutShort } = state.jobs.find((job) => job.id === Number(id));
    if (cutShort)
      return response
        .writeHead(200, { 'content-length': 1 << 20 })
        .write(log, () => setTimeout(() => response.destroy(), 200));
    await pipeline(typeof log === 'function' ? log() : [log], response).catch(() => {});
  };
}
