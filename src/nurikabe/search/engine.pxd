from nurikabe.search.layout cimport Layout
from nurikabe.search.learning.learner cimport EXHAUSTED, FOUND, Learner
from nurikabe.search.learning.trail cimport Meter, Trail
from nurikabe.search.theory cimport Nurikabe
