Lists what is in the box: [patatrap-components, patatrap-dream-token]
Is about seeing the physical board: [patatrap-mirrors]
Is settled among the players, who then take their seats in order: [patatrap-first-player]
Says what kind of creature each Boss Monster is: [patatrap-bosses]
