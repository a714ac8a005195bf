def log = new File(basedir, 'build.log').text
assert log.contains('2 compiled, 0 up to date') && log.contains('0 compiled, 2 up to date')
assert new File(basedir, 'target/generated-sources/hlslj/game').list() as List == ['NightSkyShader.java']
assert new File(basedir, 'target/generated-resources/hlslj/game').list() as List == ['night_sky.main.spv']
assert !new File(basedir, 'target/classes/game/old.main.spv').exists()
assert new File(basedir, 'target/generated-resources/hlslj/post_fx/2d.main.spv').exists()
