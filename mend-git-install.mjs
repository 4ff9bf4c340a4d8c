// For `npm install --global GIT_URL`, npm links its temporary clone into the global folder, unpacks the package through
// that link, and then deletes the clone. With an empty folder in the link's place, the package stays.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_config_global_prefix: prefix = '', npm_package_name: name = '', _PACOTE_NO_PREPARE_ } = process.env;
const clone = realpathSync('.');
const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
// npm prepares the clone twice, and still needs the link the first time.
const isAboutToPack = basename(clone).startsWith('git-clone') && !_PACOTE_NO_PREPARE_;

if (isAboutToPack && existsSync(installed) && realpathSync(installed) === clone) {
  unlinkSync(installed);
  mkdirSync(installed);
}
