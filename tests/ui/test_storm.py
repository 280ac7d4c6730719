from tests.storm import Storm


def test_a_short_storm(app):
    storm = Storm(app, seed=1)
    storm.run(250)
    assert storm.compared > 20
