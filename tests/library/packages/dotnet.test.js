// The NuGet package that `./run release` made, restored outside the checkout.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../support/server.js';
import { BATTLE, servedBattle } from '../battle.js';
import { parseLines, read, run, scratchFolder, version } from '../compare.js';

/** Builds a game of one file with the package, and gives what it prints. */
function runGame(source, ...words) {
  const cwd = scratchFolder();
  const env = { ...process.env, NUGET_PACKAGES: scratchFolder() };
  writeFileSync(`${cwd}/Program.cs`, source);
  writeFileSync(
    `${cwd}/game.csproj`,
    `<Project Sdk="Microsoft.NET.Sdk">
       <PropertyGroup>
         <OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework>
         <RollForward>Major</RollForward><UseAppHost>false</UseAppHost>
         <ImplicitUsings>enable</ImplicitUsings><Nullable>enable</Nullable>
         <TreatWarningsAsErrors>true</TreatWarningsAsErrors><NuGetAudit>false</NuGetAudit>
       </PropertyGroup>
       <ItemGroup><PackageReference Include="Tilewise" Version="${version()}" /></ItemGroup>
     </Project>`,
  );
  const flags = ['--source', `${root}dist`, '--output', 'out', '--disable-build-servers'];
  run('dotnet', ['build', ...flags], { cwd, env });
  return run('dotnet', ['out/game.dll', ...words], { cwd, env, timeout: 25000 });
}

test("it plays a battle with the server's replies, is refused, and cancels", async () => {
  const printed = runGame(read('tests/library/packages/Battle.cs'), BATTLE);
  assert.deepEqual(parseLines(printed), (await servedBattle()).replies);
});

test("the manual's example answers", () => {
  assert.equal(runGame(read('docs/library.md').match(/^```csharp\n([^]*?)^```/m)[1]), '2\n');
});
